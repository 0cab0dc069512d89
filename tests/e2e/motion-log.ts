/** A CSV of ten seconds at 8 m/s. Many rows make it large, and yet quick to simulate. */
export function motionLog(rows) {
  const row = (_, at) => `${(10 * at) / rows},${(80 * at) / rows},0,0`;
  return `time_s,x,y,z\n${Array.from({ length: rows }, row).join("\n")}\n`;
}
