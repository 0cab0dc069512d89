/** What a column's name says about it. */
import type { ImportChoices } from "../../../presets/import-options";
import type { Reading } from "../reading";
import type { Column } from "./layout";

type Units<Unit extends string> = Record<Unit, RegExp>;

export const TIME_UNITS: Units<ImportChoices["timeUnit"]> = {
  s: /^(s|secs?|seconds?)$/,
  ms: /^(ms|msecs?|millis|milliseconds?)$/,
  us: /^([uµμ]s|usecs?|micros|microseconds?)$/,
  ns: /^(ns|nsecs?|nanos|nanoseconds?)$/,
  frames: /^(frames?|ticks?)$/,
};

const LENGTH_UNITS: Units<ImportChoices["lengthUnit"]> = {
  m: /^(m|met(er|re)s?)$/,
  cm: /^(cm|uu|centimet(er|re)s?)$/,
  mm: /^(mm|millimet(er|re)s?)$/,
  km: /^(km|kilomet(er|re)s?)$/,
  ft: /^(ft|feet)$/,
  in: /^(in|inch|inches)$/,
  px: /^(px|pixels?)$/,
};

export const ANGLE_UNITS: Units<ImportChoices["angleUnit"]> = {
  degrees: /^(deg|degrees?|°)$/,
  radians: /^(rad|radians?)$/,
};

export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").toLowerCase();
  return spaced.split(/[^\p{L}\d°]+/u).filter(Boolean);
}

/** In lower case, with no spaces, marks or bracketed unit. */
export function squashed({ name }: Column): string {
  return wordsOf(name.replace(/[[(].*?[\])]/g, "")).join("");
}

export function unitOf<Unit extends string>(
  { name }: Column,
  units: Units<Unit>,
): Unit | undefined {
  // In "position in world", the word is no inch.
  const words = wordsOf(name)
    .filter((word, at, all) => word !== "in" || (all[at + 1] ?? "").length < 2)
    .reverse();
  return words.flatMap((word) =>
    (Object.keys(units) as Unit[]).filter((unit) => units[unit].test(word)),
  )[0];
}

/** Beside `py` or `pz`, `px` is a position's X and does not mean pixels. */
function isPxAnAxis(name: string, allNames: string[]): boolean {
  const words = wordsOf(name);
  if (!words.includes("px")) return false;
  const siblings = ["py", "pz"].map((axis) => words.with(words.indexOf("px"), axis).join());
  return allNames.some((other) => siblings.includes(wordsOf(other).join()));
}

/** The column, with `px` spelled `p x` where it is an axis. */
function spelledOut(column: Column, allNames: string[]): Column {
  return isPxAnAxis(column.name, allNames)
    ? { ...column, name: column.name.replace(/px/i, " p x") }
    : column;
}

export function lengthUnitOf(
  column: Column,
  allNames: string[],
): ImportChoices["lengthUnit"] | undefined {
  return unitOf(spelledOut(column, allNames), LENGTH_UNITS);
}

/** The name's words, less its unit. */
function stemOf({ name }: Column): string[] {
  const isUnit = (word: string): boolean =>
    [LENGTH_UNITS, ANGLE_UNITS].some((units) =>
      Object.values(units).some((unit) => unit.test(word)),
    );
  return wordsOf(name.replace(/[[(].*?[\])]/g, " ")).filter((word) => !isUnit(word));
}

export function findNamed(columns: Column[], ...patterns: RegExp[]): Column | undefined {
  return patterns.flatMap((pattern) =>
    columns.filter((column) => pattern.test(squashed(column))),
  )[0];
}

const GEOGRAPHIC: Record<string, string> = {
  easting: "x",
  east: "x",
  northing: "y",
  north: "y",
  altitude: "z",
  alt: "z",
  up: "z",
  height: "z",
  elevation: "z",
};
const TURNING = /^(q|r|quat|quaternion|rot|rotation|orientation|euler|eulerangles|angles?)$/;
const NOT_A_PLACE =
  /^(v|a|b|w|d|n|vel|velocity|speed|acc|accel|acceleration|angvel|angular|gyro|mag|scale|size|forward|fwd|dir|direction|normal|input|move|look|delta|force|in|out|tangent)$/;

/** Columns whose names differ only in their axis. */
export interface Vector {
  name: string;
  /** The words of its name that say whose it is, such as "camera". */
  owner: string;
  role: "place" | "turn" | "other";
  axes: Partial<Record<"x" | "y" | "z" | "w", Column>>;
}

function axisAndStem(column: Column): [string, string[]] | null {
  const words = stemOf(column);
  if (words.length === 1 && Object.hasOwn(GEOGRAPHIC, words[0]))
    return [GEOGRAPHIC[words[0]], ["map"]];
  const at = words.findLastIndex((word) => /^[xyzw]$/.test(word));
  if (at >= 0) return [words[at], words.toSpliced(at, 1)];
  const last = words.at(-1) ?? "";
  const [, stem, axis] = /^(.+)([xyzw])$/.exec(last) ?? /^(?=[xyz](.+))(.)/.exec(last) ?? [];
  return axis ? [axis, words.with(-1, stem)] : null;
}

export function findVectors(columns: Column[]): Vector[] {
  const vectors = new Map<string, Vector>();
  const allNames = columns.map(({ name }) => name);
  for (const column of columns) {
    const [axis, stem] = axisAndStem(spelledOut(column, allNames)) ?? [];
    if (!axis || !stem) continue;
    // Vectors that each fill an unnamed cell are told apart by that cell.
    const key =
      stem.length === 0 && column.part !== undefined ? `column ${column.cell + 1}` : stem.join(" ");
    const isPlace =
      stem.length > 0 && /^(p|t|pos|position|loc|location|translation)$/.test(stem[0]);
    const role = isPlace
      ? "place"
      : stem.some((word) => TURNING.test(word))
        ? "turn"
        : stem.some((word) => NOT_A_PLACE.test(word))
          ? "other"
          : "place";
    const owner = stem
      .filter(
        (word) =>
          !TURNING.test(word) && !/^(p|t|pos|position|loc|location|translation|map)$/.test(word),
      )
      .join(" ");
    const vector = vectors.get(key) ?? { name: key, owner, role, axes: {} };
    vector.axes[axis as "x"] ??= column;
    vectors.set(key, vector);
  }
  const found = [...vectors.values()].filter(({ axes }) => Object.keys(axes).length >= 2);
  return found.map((vector) =>
    vector.axes.w && vector.axes.z && vector.name.startsWith("column")
      ? { ...vector, role: "turn" }
      : vector,
  );
}

/** The columns that the user named, by name or by number from 1. "-" stands for none. */
export function chosenColumns(
  columns: Column[],
  reading: Reading,
  roles: string[],
): (Column | undefined)[] | null {
  const names = reading.options.columns;
  if (!names) return null;
  if (names.length !== roles.length)
    reading.fail(`needs --columns to name ${roles.join(", ")}, with - for one that it lacks.`);
  return names.map((name) => {
    if (name === "-") return undefined;
    const at = reading.columnNames.findIndex((each) => each.toLowerCase() === name.toLowerCase());
    const column =
      columns[at < 0 ? Number(name) - 1 : at] ??
      columns.find((each) => squashed(each) === squashed({ name, cell: 0 }));
    return column ?? reading.fail(`has no column "${name}". It has ${listColumns(reading)}.`);
  });
}

export function listColumns({ columnNames }: Reading): string {
  return columnNames.slice(0, 24).join(", ") + (columnNames.length > 24 ? ", …" : "");
}

/** Where columns are taken by their order, one too many may mean that all are wrong. */
export function noteUnused(all: Column[], unused: Column[], form: string, reading: Reading): void {
  if (unused.length === 0 || reading.options.columns) return;
  const listed =
    unused
      .slice(0, 8)
      .map((column) => all.indexOf(column) + 1)
      .join(", ") + (unused.length > 8 ? ", …" : "");
  const subject = unused.length > 1 ? `Columns ${listed} are` : `Column ${listed} is`;
  reading.note(
    `${subject} not used. If the wrong ones were taken, give the numbers of ${form} with --columns.`,
  );
}

export function assumeColumns(
  all: Column[],
  used: (Column | undefined)[],
  reading: Reading,
  reason: string,
): void {
  reading.assume(
    "columns",
    used.map((column) => (column ? reading.columnNames[all.indexOf(column)] : "-")),
    reason,
  );
}
