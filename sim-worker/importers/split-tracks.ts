import { counted } from "../units";
import { median, type Reading, type Track } from "./reading";
import type { Rows } from "./table/table";
import { pickRows } from "./track";

/** More names than this in a column are row numbers or states, and not things that move. */
const MOST_BODIES = 64;

/** Time that goes back more often than this is out of order, and has not started again. */
const MOST_RESTARTS = 20;

function range(from: number, to: number): Uint32Array {
  return new Uint32Array(to - from).map((_, at) => from + at);
}

function byRun(track: Track, reading: Reading): Track[] {
  const { t } = track;
  const backs: number[] = [];
  for (let at = 1; at < t.length; at++) if (t[at] < t[at - 1]) backs.push(at);
  if (backs.length === 0) return [track];
  const starts = [0, ...backs];
  const step = median(t.length - 1, (at) => Math.abs(t[at + 1] - t[at]));
  const restarts = (at: number, index: number): boolean =>
    t[at - 1] - t[at] > 2.5 * step &&
    at - starts[index] > 2 &&
    (backs[index + 1] ?? t.length) - at > 2 &&
    t[at + 2] < t[at - 1];
  if (backs.length <= MOST_RESTARTS && backs.every(restarts)) {
    reading.note(
      `Time starts again ${counted(backs.length, "time")}, so the log is read as ${starts.length} runs.`,
    );
    const runs = starts.map((from, index) =>
      pickRows(
        track,
        range(from, backs[index] ?? t.length),
        `${track.name} run ${index + 1}`.trim(),
      ),
    );
    return runs.sort((a, b) => b.t.length - a.t.length);
  }
  reading.note(
    `Time goes backwards on ${counted(backs.length, "row")}, so the rows were sorted by time.`,
  );
  return [
    pickRows(
      track,
      range(0, t.length).sort((a, b) => t[a] - t[b] || a - b),
    ),
  ];
}

function hasFewKeys({ keyNames, count }: Rows): boolean {
  return keyNames.length > 1 && keyNames.length <= Math.min(MOST_BODIES, count / 2);
}

/** Whether most rows are about another thing than the row before. */
export function takeTurns(rows: Rows): boolean {
  const { keyOf, count } = rows;
  return (
    hasFewKeys(rows) &&
    keyOf.filter((key, at) => at > 0 && key !== keyOf[at - 1]).length > count / 2
  );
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
