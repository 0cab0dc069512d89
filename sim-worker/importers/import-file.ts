import type { ImportOptions } from "../../presets/import-options";
import { InputError } from "../../presets/input-error";
import { railSchema, type Rail } from "../../presets/schema/rail";
import { captureSchema, type Capture } from "../../presets/schema/recording";
import type { Scenario } from "../../presets/schema/scenario";
import { Vec3 } from "../kernel/vec3";
import { hasLength, railJourney } from "../scenario/rail-config";
import { recordVector, vectorSeries } from "../scenario/trace";
import {
  counted,
  MissingFile,
  Reading,
  type Assumption,
  type Contents,
  type Path,
  type Stream,
  type Track,
} from "./reading";
import { readContents } from "./recognise";
import { stepLength, trackScenario } from "./track-scenario";

/** Points in a preview. */
const PREVIEW_POINTS = 1500;

/** Curves in one file that are measured and listed. */
const MOST_CURVES = 2000;

export interface ImportRequest {
  bytes: Uint8Array;
  fileName: string;
  /** Other files that it may refer to, by the names that it gives them. */
  companions?: Record<string, Uint8Array>;
  options?: ImportOptions;
}

/** What `camfeel inspect` says of one track, stream or curve. Lengths are in metres. */
export type ItemSummary = { name: string } & (
  | { count: number; duration: number; length: number }
  | { count: number; meanMs: number; maxMs: number }
  | { length: number; closed: boolean }
);

export type Imported =
  | { kind: "motion"; scenario: Scenario }
  | { kind: "frames"; capture: Capture }
  | { kind: "rail"; rail: Rail };

/** As much as could be worked out, so that what went wrong can be put right in the dialog. */
export interface ImportReport {
  kind?: Contents["kind"];
  format?: string;
  items: ItemSummary[];
  chosen: number;
  assumptions: Assumption[];
  notes: string[];
  columnNames: string[];
  /** One of these two is set. */
  imported?: Imported;
  problem?: string;
  /** The file that it refers to, and was not given. */
  needs?: string;
  /** A path's x, y and z, or the longest frame in each stretch of a capture. */
  preview: readonly Float64Array[];
}

function trackSummary(track: Track): ItemSummary {
  const { name, t } = track;
  let length = 0;
  for (let at = 1; at < t.length; at++) length += stepLength(track, at - 1, at);
  return {
    name,
    count: t.length,
    duration: Math.round((t[t.length - 1] - t[0]) * 1e9) / 1e9,
    length,
  };
}

function streamSummary({ name, ms }: Stream): ItemSummary {
  const total = ms.reduce((sum, length) => sum + length, 0);
  return {
    name,
    count: ms.length,
    meanMs: total / ms.length,
    maxMs: ms.reduce((a, b) => Math.max(a, b), 0),
  };
}

function checked<Value>(
  schema: {
    safeParse(value: unknown): {
      data?: Value;
      error?: { issues: { path: PropertyKey[]; message: string }[] };
    };
  },
  value: unknown,
  reading: Reading,
): Value {
  const { data, error } = schema.safeParse(value);
  return (
    data ??
    reading.fail(
      `cannot be used: its ${error?.issues[0].path.join(".")} ${error?.issues[0].message}.`,
    )
  );
}

/** The longest first. */
function soundRails(
  paths: Path[],
  reading: Reading,
): { name: string; rail: Rail; length: number }[] {
  if (paths.length > MOST_CURVES)
    reading.fail(
      `has ${counted(paths.length, "curve")}, and Camfeel lists ${MOST_CURVES}. Export fewer.`,
    );
  const rails = paths
    .filter(({ rail }) => rail.points.length >= 2)
    .map(({ name, rail }) => ({ name, rail: checked(railSchema, rail, reading) }))
    .filter(({ rail }) => hasLength(rail));
  if (rails.length < paths.length)
    reading.note(`Left out ${counted(paths.length - rails.length, "curve")} with no length.`);
  return rails
    .map((each) => ({ ...each, length: railJourney(each.rail).table.length }))
    .sort((a, b) => b.length - a.length);
}

function trimmedCapture({ name, ms }: Stream, reading: Reading): Capture {
  const whole = Math.round(ms.reduce((sum, length) => sum + length, 0) * 1000) / 1e6;
  const [from, to] = [
    reading.assume("from", 0, "It is all kept."),
    reading.assume("to", whole, "It is all kept."),
  ];
  let time = 0;
  const kept = ms.filter((length) => (time += length / 1000) >= from && time <= to + 1e-6);
  if (kept.length === 0) reading.fail(`has no frames from ${from} to ${to} s.`);
  return checked(captureSchema, { name: name.slice(0, 200), ms: kept }, reading);
}

function previewOf(imported: Imported): readonly Float64Array[] {
  if (imported.kind === "frames") {
    const { ms } = imported.capture;
    const stride = Math.ceil(ms.length / PREVIEW_POINTS);
    return [
      new Float64Array(Math.ceil(ms.length / stride)).map((_, at) =>
        Math.max(...ms.subarray(at * stride, (at + 1) * stride)),
      ),
    ];
  }
  if (imported.kind === "rail") {
    const { table } = railJourney(imported.rail);
    const series = vectorSeries(PREVIEW_POINTS);
    for (let at = 0; at < PREVIEW_POINTS; at++)
      recordVector(
        series,
        at,
        table.pointAt(new Vec3(), (table.length * at) / (PREVIEW_POINTS - 1)),
      );
    return series;
  }
  const { target } = imported.scenario;
  if (target.kind !== "recording") return [];
  const count = Math.min(PREVIEW_POINTS, target.t.length);
  const rowOf = (at: number): number => Math.round((at * (target.t.length - 1)) / (count - 1));
  return [target.x, target.y, target.z].map((values) =>
    new Float64Array(count).map((_, at) => values[rowOf(at)]),
  );
}

/** Gives each item a name of its own. Returns the place of the one that is wanted. */
export function choose(items: { name: string }[], reading: Reading): number {
  const stem =
    reading.fileName
      .split(/[\\/]/)
      .at(-1)
      ?.replace(/(?<=.)\.\w+$/, "") ?? "";
  const seen = new Map<string, number>();
  for (const item of items) {
    const name = item.name || stem;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    item.name = seen.get(name) === 1 ? name : `${name} (${seen.get(name)})`;
  }
  if (items.length === 0)
    reading.fail(`holds no path or frames that Camfeel can use. ${reading.notes.join(" ")}`.trim());
  const { item } = reading.options;
  if (item === undefined) return 0;
  const named = items.findIndex(({ name }) => name === item);
  const near =
    named < 0 && !/^\d+$/.test(item)
      ? items.findIndex(({ name }) => name.toLowerCase().includes(item.toLowerCase()))
      : named;
  const place = near < 0 ? Number(item) - 1 : near;
  const listed = items
    .slice(0, 12)
    .map(({ name }) => `"${name}"`)
    .join(", ");
  return items[place]
    ? place
    : reading.fail(`has no item "${item}". It has ${listed}${items.length > 12 ? ", …" : ""}.`);
}

function take(contents: Contents, report: ImportReport, reading: Reading): Imported {
  if (contents.kind === "rail") {
    const rails = soundRails(contents.items, reading);
    report.chosen = choose(rails, reading);
    report.items = rails.map(({ name, length, rail }) => ({ name, length, closed: rail.closed }));
    return { kind: "rail", rail: rails[report.chosen].rail };
  }
  report.chosen = choose(contents.items, reading);
  if (contents.kind === "frames") {
    report.items = contents.items.map(streamSummary);
    return { kind: "frames", capture: trimmedCapture(contents.items[report.chosen], reading) };
  }
  report.items = contents.items.map(trackSummary);
  const track = contents.items[report.chosen];
  return {
    kind: "motion",
    scenario: trackScenario(track, track.name, contents.format.startsWith("glTF"), reading),
  };
}

/** Reads a motion log, an animation, a frame capture or a file of curves. Bad input is its `problem`. */
export async function importFile(
  request: ImportRequest,
  onProgress?: (share: number) => void,
): Promise<ImportReport> {
  const { bytes, fileName, companions = {}, options = {} } = request;
  const reading = new Reading(fileName, options, onProgress);
  const { assumptions, notes } = reading;
  const report: ImportReport = {
    items: [],
    chosen: 0,
    assumptions,
    notes,
    columnNames: [],
    preview: [],
  };
  try {
    const contents = await readContents(bytes, companions, reading);
    Object.assign(report, { kind: contents.kind, format: contents.format });
    report.imported = take(contents, report, reading);
    report.preview = previewOf(report.imported);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report.problem = error.message;
    if (error instanceof MissingFile) report.needs = error.needs;
  }
  return { ...report, columnNames: reading.columnNames };
}
