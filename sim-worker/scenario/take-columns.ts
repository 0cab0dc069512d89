/** What is recorded of each frame as a game plays it. */
export const TAKE_COLUMNS = [
  "t",
  "x",
  "y",
  "z",
  "yaw",
  "grounded",
  "lookYaw",
  "lookPitch",
] as const;

export type TakeColumn = (typeof TAKE_COLUMNS)[number];

export function emptyTake(): Record<TakeColumn, number[]> {
  return { t: [], x: [], y: [], z: [], yaw: [], grounded: [], lookYaw: [], lookPitch: [] };
}
