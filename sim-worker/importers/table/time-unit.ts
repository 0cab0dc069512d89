import type { ImportChoices } from "../../../presets/import-options";
import { formatNumber } from "../../units";
import { median, type Reading } from "../reading";
import { TIME_UNITS, unitOf } from "./column-names";
import type { Column } from "./layout";
import type { Rows } from "./table";

type TimeUnit = ImportChoices["timeUnit"];

export const PER_SECOND = { s: 1, ms: 1e3, us: 1e6, ns: 1e9 };

/** Seconds since 1970: from 2001 to 2096. */
const EPOCH = [1e9, 4e9];

function guessUnit(column: Column, rows: Rows): [TimeUnit, string] {
  if (rows.time.isClock) return ["s", "The times are written as on a clock."];
  const named = unitOf(column, TIME_UNITS);
  const t = rows.of(column);
  const step = median(t.length - 1, (at) => Math.abs(t[at + 1] - t[at]) || NaN);
  if (named && (named !== "frames" || step <= 10)) return [named, "The column's name says so."];
  const units = Object.keys(PER_SECOND) as (keyof typeof PER_SECOND)[];
  const isLikely = (unit: keyof typeof PER_SECOND): boolean => !(step / PER_SECOND[unit] >= 2);
  const dated = units.find((unit) => {
    const seconds = rows.time.start / PER_SECOND[unit];
    return seconds >= EPOCH[0] && seconds <= EPOCH[1] && !(step / PER_SECOND[unit] > 600);
  });
  if (dated) return [dated, "In that unit, the times are dates since 1970."];
  return [
    units.find(isLikely) ?? "ns",
    `Rows are ${formatNumber(step || 0)} apart, which is a likely step in that unit.`,
  ];
}

/** `frameRate` is given if times are known to be frames. */
export function secondsOf(
  column: Column,
  rows: Rows,
  reading: Reading,
  frameRate?: number,
): Float64Array {
  const [guess, reason] = frameRate
    ? (["frames", "This format counts frames."] as const)
    : guessUnit(column, rows);
  const unit = reading.assume("timeUnit", guess, reason);
  const perSecond =
    unit === "frames"
      ? reading.assume("rate", frameRate ?? 60, "The file does not say.")
      : PER_SECOND[unit];
  const values = rows.of(column);
  const t = new Float64Array(values.length);
  for (let at = 0; at < t.length; at++) t[at] = values[at] / perSecond;
  return t;
}
