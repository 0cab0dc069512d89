import type { Track } from "./reading";

/** Metres between two rows. */
export function rowDistance({ x, y, z }: Track, from: number, to: number): number {
  return Math.sqrt((x[to] - x[from]) ** 2 + (y[to] - y[from]) ** 2 + (z[to] - z[from]) ** 2);
}

export function mapColumns(track: Track, change: (values: Float64Array) => Float64Array): Track {
  const changed = Object.entries(track).map(([key, values]) => [
    key,
    values instanceof Float64Array ? change(values) : values,
  ]);
  return Object.fromEntries(changed);
}

export function pickRows(track: Track, rows: ArrayLike<number>, name = track.name): Track {
  return { ...mapColumns(track, (values) => Float64Array.from(rows, (row) => values[row])), name };
}
