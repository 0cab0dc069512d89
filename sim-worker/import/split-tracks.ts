import { counted } from "../../common/units";
import { median, type Reading, type Track } from "./reading";
import { findNamed } from "./table/column-names";
import type { Column, Layout } from "./table/layout";
import type { Rows } from "./table/table";
import { pickRows } from "./track";

/** More names than this in a column are row numbers or states, and not things that move. */
const MOST_BODIES = 64;

export const NAME = /^(vehicle|actor|entity|object|agent|player|track)?(name|id)?$(?<=.)/;

function range(from: number, to: number): Uint32Array {
  return new Uint32Array(Math.max(0, to - from)).map((_, at) => from + at);
}

function byRun(track: Track, reading: Reading): Track[] {
  const { t } = track;
  const backs: number[] = [];
  for (let at = 1; at < t.length; at++) if (t[at] < t[at - 1]) backs.push(at);
  if (backs.length === 0) return [track];
  const step = median(t.length - 1, (at) => Math.abs(t[at + 1] - t[at]));
  // A row that is out of order is soon made up for. A new run stays back, or starts from the start.
  const restarts = (at: number): boolean =>
    (t[at - 1] - t[at] > 2.5 * step && t[at - 3] > t[at] && t[at + 2] < t[at - 1]) ||
    (t[at] === t[0] && t[at + 1] <= t[at - 1]);
  const starts = [0, ...(backs.length < t.length / 3 ? backs.filter(restarts) : [])];
  const [again, late] = [starts.length - 1, backs.length + 1 - starts.length];
  if (again > 0)
    reading.note(`Time starts again ${counted(again, "time")}, so there are ${again + 1} runs.`);
  if (late > 0)
    reading.note(`Time goes back on ${counted(late, "row")}, so the rows were sorted by time.`);
  const runs = starts.map((from, run) => {
    const rows = range(from, starts[run + 1] ?? t.length).sort((a, b) => t[a] - t[b] || a - b);
    return pickRows(track, rows, again > 0 ? `${track.name} run ${run + 1}`.trim() : track.name);
  });
  return runs.sort((a, b) => b.t.length - a.t.length);
}

function changesIn<Value>(values: ArrayLike<Value>): number {
  return range(1, values.length).filter((at) => values[at] !== values[at - 1]).length;
}

function hasFewKeys({ keyNames, count }: Rows): boolean {
  return keyNames.length > 1 && keyNames.length <= Math.min(MOST_BODIES, count / 2);
}

/** Whether most rows are about another thing than the row before. */
export function takeTurns(rows: Rows): boolean {
  return hasFewKeys(rows) && changesIn(rows.keyOf) > rows.count / 2;
}

/** The column that may say which thing a row is about: one of few values that keep changing. */
export function findKey(unused: Column[], { sample }: Layout): Column | undefined {
  const turns = ({ cell }: Column): number => {
    const values = sample.map((row) => row[cell]);
    return new Set(values).size <= values.length / 2 ? changesIn(values) : 0;
  };
  const busy = unused.filter((column) => turns(column) > sample.length / 2);
  const [busiest] = busy.sort((a, b) => turns(b) - turns(a));
  return findNamed(busy, NAME) ?? busiest ?? findNamed(unused, NAME);
}

/** A log may hold several things that move, row by row, and several runs, one after another. */
export function splitTracks(track: Track, all: Rows, reading: Reading): Track[] {
  const { t } = track;
  const { keyOf, keyNames } = all;
  const isShared =
    takeTurns(all) ||
    (hasFewKeys(all) &&
      t.some((time, at) => at > 0 && time <= t[at - 1] && keyOf[at] !== keyOf[at - 1]));
  if (!isShared) return byRun(track, reading);
  return keyNames.flatMap((name, key) => {
    const rows = range(0, t.length).filter((row) => keyOf[row] === key);
    return byRun(pickRows(track, rows, `${name} ${track.name}`.trim()), reading);
  });
}
