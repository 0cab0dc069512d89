import { counted, formatNumber } from "../units";
import { median, nineDecimals, type Contents, type Reading, type Stream } from "./reading";
import * as names from "./table/column-names";
import { numericColumns, type Column, type Layout } from "./table/layout";
import type { Table } from "./table/table";
import { findClock, isRunningTotal, isStep } from "./table/time-column";
import { LONGEST_FRAME, PER_SECOND } from "./table/time-unit";

/** What presents frames without being the game. */
const COMPOSITOR = /^dwm\.exe\b/i;

export function findFrameTimes({ columns }: Layout): Column | undefined {
  return names.findNamed(columns, /^msbetweenpresents$/, /^frametime$/) ?? columns.find(isStep);
}

/** PresentMon 2 splits each frame into the time that the CPU works and the time that it waits. */
function findBusyAndWait({ columns }: Layout): Column[] {
  const parts = [/^(ms)?cpubusy$/, /^(ms)?cpuwait$/].flatMap(
    (name) => names.findNamed(columns, name) ?? [],
  );
  return parts.length === 2 ? parts : [];
}

/** A log of one's own may borrow these names, but it has a clock too. */
export function isUnrealProfile({ columns }: Layout): boolean {
  const has = (name: RegExp): boolean => names.findNamed(columns, name) !== undefined;
  return has(/^frametime$/) && has(/^(events|gamethreadtime)$/) && !findClock(columns);
}

function captureFormat({ columns, preamble }: Layout): string {
  const has = (name: RegExp): boolean => names.findNamed(columns, name) !== undefined;
  if (has(/^swapchainaddress$/))
    return /^\/\/\w+=/m.test(preamble)
      ? "CapFrameX capture"
      : has(/^motherboard$/)
        ? "OCAT capture"
        : "PresentMon capture";
  if (has(/^fps$/) && has(/^cpuload$/)) return "MangoHud log";
  if (has(/^(events|gamethreadtime)$/)) return "Unreal CSV profile";
  return has(/^frame$/) && has(/^time$/) ? "FRAPS frame times" : "frame times";
}

function guessUnit(
  column: Column,
  lengths: Float64Array,
  rates: Float64Array | undefined,
): ["s" | "ms" | "us" | "ns", string] {
  const named = names.unitOf(column, { ...names.TIME_UNITS, frames: /$./ });
  if (named && named !== "frames") return [named, "The column's name says so."];
  const usual = median(lengths.length, (at) => lengths[at]);
  const perSecond = rates && median(lengths.length, (at) => lengths[at] * rates[at]);
  if (perSecond && perSecond > 5e5 && perSecond < 2e6)
    return ["us", "In that unit, it agrees with the fps column."];
  const unit = usual < LONGEST_FRAME ? "s" : usual < 1000 ? "ms" : usual < 1e6 ? "us" : "ns";
  return [unit, `A usual frame is ${formatNumber(usual)}, which is likely in that unit.`];
}

/** As FRAPS writes it. A column that is called a time need only rise, however few its rows. */
function isTotal(column: Column, values: Float64Array): boolean {
  if (isRunningTotal(values)) return true;
  return (
    /time|elapsed|^t$/.test(names.squashed(column)) &&
    values[values.length - 1] > values[0] &&
    values.every((value, at) => at === 0 || value >= values[at - 1])
  );
}

/** From each row back to the one before it in the same stream. A stream's first row has none. */
function stepsOf(totals: Float64Array, keyOf: Float64Array): Float64Array {
  const last: number[] = [];
  return totals.map((total, at) => {
    const step = nineDecimals(total - last[keyOf[at]]);
    last[keyOf[at]] = total;
    return step;
  });
}

/** The longest stream that is not the Windows compositor's comes first. */
function ranked(streams: Stream[]): Stream[] {
  const rank = ({ name }: Stream): number => Number(COMPOSITOR.test(name));
  return streams
    .filter(({ ms }) => ms.length > 0)
    .sort((a, b) => rank(a) - rank(b) || b.ms.length - a.ms.length);
}

function withoutNegatives(lengths: number[], reading: Reading): Float64Array {
  const kept = lengths.filter((length) => length >= 0);
  if (kept.length < lengths.length)
    reading.note(
      `Left out ${counted(lengths.length - kept.length, "frame")} with a length below 0.`,
    );
  return Float64Array.from(kept);
}

export function readFrameCapture(table: Table, reading: Reading): Contents {
  const { layout } = table;
  const { columns } = layout;
  const numeric = numericColumns(layout);
  const named = findFrameTimes(layout);
  const [chosen] = names.chosenColumns(columns, reading, ["the frame time"]) ?? [];
  const [busy, wait] = chosen || named ? [] : findBusyAndWait(layout);
  const column =
    chosen ??
    named ??
    busy ??
    names.findNamed(numeric, /^(time|elapsed|t$|ms$|cpustarttime)/) ??
    (numeric.length <= 2 ? numeric.at(-1) : undefined);
  if (!column)
    reading.fail(
      `has no frame times among ${names.listColumns(reading)}. Name their column with --columns.`,
    );
  if (!chosen && /^fps$/.test(names.squashed(column)))
    reading.fail(
      "has frame rates, which are averages, and no frame times. Capture each frame's time instead.",
    );
  if (
    layout.separator === "," &&
    named &&
    numeric.length > (layout.header?.length ?? 0) &&
    captureFormat(layout) !== "Unreal CSV profile"
  ) {
    reading.fail(
      "has more values in a row than columns. If its commas are decimal marks too, write it again with decimal points.",
      layout.skippedLines + 1,
    );
  }
  const keys = [/^application$/, /^processid$/, /^swapchainaddress$/].flatMap(
    (name) => names.findNamed(columns, name) ?? [],
  );
  const fps = names.findNamed(columns, /^fps$/);
  const rows = table.read({
    needed: wait ? [column, wait] : [column],
    optional: fps && fps !== column ? [fps] : [],
    keys,
    isRagged: true,
    likelyMark: "comma",
  });
  // Choosing the first of the pair would mean that column alone, so the pair is not offered as a choice.
  if (wait) reading.note(`Each frame is ${column.name} plus ${wait.name}.`);
  else
    names.assumeColumns(
      columns,
      [column],
      reading,
      named ? "Its name says so." : "It is the only likely one.",
    );

  let lengths = rows.of(column);
  if (wait) {
    const waits = rows.of(wait);
    lengths = lengths.map((length, at) => length + waits[at]);
  } else if (
    column !== named &&
    (/^cpustart/.test(names.squashed(column)) || isTotal(column, lengths))
  ) {
    const wayOut = column.name
      ? ""
      : " If they are the frames' own lengths, put the line frametime above them.";
    reading.note(
      `The column is a running total, so each frame is the step from one row to the next.${wayOut}`,
    );
    lengths = stepsOf(lengths, rows.keyOf);
  }
  const unit = reading.assume("timeUnit", ...guessUnit(column, lengths, fps && rows.of(fps)));
  if (unit === "frames")
    reading.fail("cannot count its frame times in frames. Choose another --time-unit.");
  const streams = rows.keyNames.map((): number[] => []);
  lengths.forEach((length, at) => {
    if (Number.isNaN(length)) return;
    streams[rows.keyOf[at]].push(unit === "ms" ? length : (length * 1000) / PER_SECOND[unit]);
  });
  const items = ranked(
    streams.map((ms, key) => ({ name: rows.keyNames[key], ms: withoutNegatives(ms, reading) })),
  );
  return { kind: "frames", format: captureFormat(layout), items };
}

/** CapFrameX's own format, which holds one or more runs. */
export function readCapFrameX(runs: unknown[], reading: Reading): Contents {
  const streams = runs.map((run, index): Stream => {
    const lengths = (run as { CaptureData?: { MsBetweenPresents?: unknown } } | null)?.CaptureData
      ?.MsBetweenPresents;
    if (!Array.isArray(lengths) || !lengths.every(Number.isFinite))
      reading.fail(`has no list of numbers at Runs[${index}].CaptureData.MsBetweenPresents.`);
    return { name: `run ${index + 1}`, ms: withoutNegatives(lengths, reading) };
  });
  return { kind: "frames", format: "CapFrameX capture", items: ranked(streams) };
}
