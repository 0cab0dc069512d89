import type { Trace } from "../scenario/trace";

/** Rows are handed over in batches, so that a long trace never has to be one string. */
const ROWS_PER_CHUNK = 10_000;

/** One row a frame, at full precision. It holds numbers only, so no name can become a formula. */
export function* traceCsv({ t, position, velocity, target }: Trace): Generator<string> {
  const vectors = Object.entries({ position, velocity, target });
  const names = vectors.flatMap(([name]) => ["x", "y", "z"].map((axis) => `${name}_${axis}`));
  const columns = [t, ...vectors.flatMap(([, series]) => series)];
  let chunk = `t,${names.join(",")}\n`;
  for (let frame = 0; frame < t.length; frame++) {
    chunk += `${columns.map((column) => column[frame]).join(",")}\n`;
    if ((frame + 1) % ROWS_PER_CHUNK > 0) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
