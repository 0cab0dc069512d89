import Papa from "papaparse";
import { importFile } from "../../sim-worker/import/import-file";
import { bytesHeldBy, mustAgree, report } from "./measure";

const HOUR = 864_000;

function logOf(rows) {
  const lines = Array.from({ length: rows }, (_, row) => {
    const t = row / 240;
    const turn = [0, Math.sin(t / 20), 0, Math.cos(t / 20)];
    return [t, 50 * Math.cos(t / 10), 1 + Math.sin(t), 50 * Math.sin(t / 10), ...turn]
      .map((value) => value.toFixed(6))
      .join();
  });
  return new TextEncoder().encode(`time,x,y,z,qx,qy,qz,qw\n${lines.join("\n")}\n`);
}

export async function imports() {
  const [hour, tenth] = [logOf(HOUR), logOf(HOUR / 10)];
  const ours = (bytes) => importFile({ bytes, fileName: "log.csv" });
  const tasks = {
    hour: async () => (await ours(hour)).items[0].count,
    tenth: async () => {
      for (let count = 0; count < 10; count++) await ours(tenth);
    },
    papaparse: () =>
      Papa.parse(new TextDecoder().decode(hour), { skipEmptyLines: true }).data.length - 1,
  };
  const time = { hour: Infinity, tenth: Infinity, papaparse: Infinity };
  for (let round = 0; round < 4; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      globalThis.gc();
      const start = performance.now();
      mustAgree(name, (await task()) ?? HOUR, HOUR, 0);
      time[name] = Math.min(time[name], performance.now() - start);
    }
  }
  const detail = `${time.hour.toFixed(0)} ms against ${time.papaparse.toFixed(0)} ms`;
  report(
    "Importing an hour at 240 Hz ÷ papaparse alone",
    time.hour / time.papaparse,
    { atMost: 2 },
    detail,
  );
  report(
    "Importing 864,000 ÷ 86,400 rows: time",
    (10 * time.hour) / time.tenth,
    { atMost: 12 },
    `${(time.tenth / 10).toFixed(0)} ms for the smaller`,
  );
  const [large, small] = [
    await bytesHeldBy(() => ours(hour)),
    await bytesHeldBy(() => ours(tenth)),
  ];
  report(
    "Importing 864,000 ÷ 86,400 rows: memory kept",
    large / small,
    { atMost: 12 },
    `${(large / 2 ** 20).toFixed(0)} MiB for the larger`,
  );
}
