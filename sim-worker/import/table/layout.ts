import Papa from "papaparse";
import { shorten } from "../../../presets/json-source";
import { MAX_COLUMNS, MAX_STEPS } from "../../../common/limits";
import { counted } from "../../../common/units";
import type { Reading } from "../reading";
import { compound, isWords, numbersIn, regroup } from "./cells";

/** The head of a file in which its layout is worked out. */
const SAMPLE_LINES = 400;
const SAMPLE_CHARACTERS = 1_000_000;

const COMMENT_MARK = /^\s*"?(#+|\/\/|%+|```)\s*/;
/** What Godot prints on starting, which is neither a header nor a row. */
const BANNER = /^(Godot Engine v\d|(Vulkan|OpenGL|D3D12|Metal)\b.*\d)/;
const UNIT = /^[[(]?(s|sec|ms|us|µs|ns|m|cm|mm|km|ft|in|px|deg|rad|°|m\/s|-|units?|text)?[\])]?$/i;

export function isComment(firstCell: string): boolean {
  // Unreal's profiler ends with a row of [name],value pairs.
  return COMMENT_MARK.test(firstCell) || /^\[[a-z]+\]$/i.test(firstCell);
}

/** One number in each row: a cell, or a part of a vector in one. */
export interface Column {
  name: string;
  cell: number;
  part?: number;
}

export interface Layout {
  /** A single space stands for any run of spaces and tabs. */
  separator: string;
  /** Lines before the first row. */
  skippedLines: number;
  /** The cells in a usual row, and in the header if there is one. */
  width: number;
  header: string[] | null;
  columns: Column[];
  /** How vectors are written, where they are written in one cell. */
  vectors: "none" | "bracketed" | "labelled";
  /** The first rows, and the text above them. */
  sample: string[][];
  preamble: string;
  /** Set where the rows were picked out of messages, with the engine if their form shows it. */
  isConsole?: boolean;
  engine?: "unity" | "unreal";
}

export function refuseTooManyRows(count: number, reading: Reading): void {
  if (count > MAX_STEPS) reading.fail(`has over ${counted(MAX_STEPS, "row")}. Cut it into parts.`);
}

export function withSingleSpaces(text: string): string {
  return text.replace(/[ \t]{2,}|\t/g, " ").replace(/^ | $/gm, "");
}

export function withoutEmptyEnd(cells: string[]): string[] {
  let count = cells.length;
  while (count > 0 && cells[count - 1].trim() === "") count--;
  return count === cells.length ? cells : cells.slice(0, count);
}

function split(line: string, separator: string): string[] {
  const text = separator === " " ? withSingleSpaces(line) : line;
  const [cells = []] = Papa.parse<string[]>(text, { delimiter: separator, newline: "\n" }).data;
  return cells.length > MAX_COLUMNS ? cells : withoutEmptyEnd(regroup(cells, separator));
}

function numbersOf(cells: string[]): number {
  return cells.slice(0, 64).reduce((sum, cell) => sum + numbersIn(cell), 0);
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** `lines` hold digits, and so are mostly rows. `words` is the line above them. */
function chooseSeparator(lines: string[], words: string | undefined): string {
  const outside = lines.map((line) => line.replace(/"[^"]*"|\([^()]*\)/g, ""));
  const marked = ["\t", ";", "|", ","].find(
    (mark) => outside.filter((line) => line.includes(mark)).length > lines.length / 2,
  );
  if (!marked) return " ";
  // One column with decimal commas.
  if (lines.every((line) => /^\s*\d+(,\d+)?\s*$/.test(line)) && !words?.includes(",")) return ";";
  const isValue = (cell: string): boolean =>
    !cell.endsWith(",") && numbersIn(cell) > 0 && (numbersIn(cell) === 1 || /[=(]/.test(cell));
  const values = (separator: string): number =>
    commonest(lines.map((line) => split(line, separator).slice(0, 64).filter(isValue).length));
  // Tabs may only pad columns that spaces part, and commas may be decimal marks.
  if (marked === "\t") return values(" ") > values(marked) ? " " : marked;
  return marked === "," && !words?.includes(",") && values(" ") >= Math.max(2, values(marked))
    ? " "
    : marked;
}

function headerCells(line: string, separator: string): string[] {
  const text = line.replace(COMMENT_MARK, (mark) => (mark.includes('"') ? '"' : ""));
  // With spaces between columns, a unit in brackets belongs to the name before it.
  const named = separator === " " ? text.replace(/[ \t]+(?=[[(])/g, "") : text;
  return split(named, separator).map((cell) => cell.trim());
}

/** Names that repeat, as X, Y, Z do, take the heading that stands above or to the left of them. */
function withHeadings(names: string[], above: string[][]): string[] {
  const kinds = (list: string[]): number => new Set(list.map((name) => name.split("[")[0])).size;
  return above.reduce((joined, headings) => {
    const more = joined.map((name, at) =>
      `${headings.slice(0, at + 1).findLast(Boolean) ?? ""} ${name}`.trim(),
    );
    return kinds(more) > kinds(joined) ? more : joined;
  }, names);
}

/** The nearest line of names above the rows: one that is as wide as they are, if there is one. */
function findHeader(
  lines: string[],
  separator: string,
  width: number,
): { at: number; names: string[] } | undefined {
  const all = lines
    .map((line, at) => ({ at, names: headerCells(line, separator) }))
    .filter(({ at, names }) => !BANNER.test(lines[at]) && names.some(isWords))
    .reverse();
  const worded = all.filter(({ names }) => numbersOf(names) === 0);
  const [nearest, above] = worded;
  const hasUnits = above?.at === nearest?.at - 1 && nearest.names.every((name) => UNIT.test(name));
  if (hasUnits && above.names.length >= width) {
    const units = nearest.names.map((unit) => unit.replace(/[[\]()]/g, ""));
    nearest.names = above.names.map((name, at) => `${name} [${units[at] ?? ""}]`);
    worded.splice(1, 1);
  }
  const plain = worded.find(({ at }) => !COMMENT_MARK.test(lines[at]));
  const header =
    (plain && plain.names.length >= width ? plain : undefined) ??
    worded.find(({ names }) => names.length === width) ??
    // A logger may put its own date or number before the names, as it does before each row.
    all.find(({ names }) => names.length === width && names.filter(isWords).length > width / 2) ??
    (plain && plain.names.length > 1 ? plain : undefined);
  if (!header) return undefined;
  const headings = worded.filter(({ at }) => at < header.at).map(({ names }) => names);
  return { at: header.at, names: withHeadings(header.names, headings.slice(0, 4)) };
}

function columnsOf(header: string[] | null, rows: string[][], width: number): Column[] {
  return Array.from({ length: Math.max(width, header?.length ?? 0) }, (_, cell): Column[] => {
    const name = header?.[cell] ?? "";
    const [vector] = rows
      .slice(0, 8)
      .flatMap((row) => (numbersIn(row[cell] ?? "") > 1 && compound(row[cell])) || []);
    if (!vector) return [{ name, cell }];
    // An Unreal rotator.
    const labels = vector.labels.join("") === "pyr" ? ["pitch", "yaw", "roll"] : vector.labels;
    return labels.map((label, part) => ({ name: `${name} ${label}`.trim(), cell, part }));
  }).flat();
}

/** The columns of numbers, less the index that pandas or R puts first. */
export function numericColumns({ columns, sample, header, isConsole }: Layout): Column[] {
  const hasIndex =
    !isConsole &&
    /^(index|unnamed: 0)?$/i.test(header?.[0] ?? "-") &&
    sample.every(([first]) => /^\d+$/.test(first));
  return columns
    .slice(Number(hasIndex))
    .filter(({ cell }) => sample.some((row) => numbersIn(row[cell] ?? "") > 0));
}

/** The columns that a layout's cells make. */
export function withColumns(cells: Omit<Layout, "columns" | "vectors">): Layout {
  const columns = columnsOf(cells.header, cells.sample, cells.width);
  const firstCells = cells.sample.slice(0, 8).flat();
  const written = firstCells.some((cell) => compound(cell)?.isLabelled) ? "labelled" : "bracketed";
  const hasVectors = columns.some(({ part }) => part !== undefined);
  return { ...cells, columns, vectors: hasVectors ? written : "none" };
}

/** `text` has plain line ends. */
export function findLayout(text: string, reading: Reading): Layout {
  const lines = text.slice(0, SAMPLE_CHARACTERS).split("\n", SAMPLE_LINES);
  if (text.length > SAMPLE_CHARACTERS && lines.length < SAMPLE_LINES) lines.pop();
  const isRowLike = (line: string): boolean =>
    /\d/.test(line) && !COMMENT_MARK.test(line) && !BANNER.test(line) && line.length < 100_000;
  const rowLike = lines.filter(isRowLike);
  const probes = rowLike
    .slice(Math.floor(rowLike.length / 2) - Number(rowLike.length === 3))
    .slice(-25);
  const words = lines
    .slice(0, lines.indexOf(probes[0]))
    .findLast((line) => /\p{L}/u.test(line) && !/\d/.test(line));
  const separator = chooseSeparator(probes, words);

  const probed = probes.map((line) => split(line, separator));
  const usualNumbers = commonest(probed.map(numbersOf).filter(Boolean));
  if (usualNumbers === 0) {
    const example = probes[0]
      ? ` A row should look like "0.0167,1.5,0,2", and not "${shorten(probes[0])}".`
      : "";
    reading.fail(
      `has no rows of numbers in its first ${SAMPLE_LINES} lines, and is no other kind of file that Camfeel reads.${example}`,
    );
  }
  const width = commonest(
    probed.filter((cells) => numbersOf(cells) === usualNumbers).map((cells) => cells.length),
  );
  if (width > MAX_COLUMNS) reading.fail(`has over ${MAX_COLUMNS} columns.`);
  const first = lines.findIndex((line) => {
    if (!isRowLike(line)) return false;
    const cells = split(line, separator);
    const numbers = numbersOf(cells);
    // A row of a tall header, such as ",ID,1,1,1".
    if (cells[0] === "" && isWords(cells[1]) && !isWords(probed[0][1])) return false;
    // Unreal's rows grow, so the first may be far shorter than the usual one.
    return numbers >= 0.75 * usualNumbers
      ? cells.length <= width || numbers > 1
      : numbers > 1 && numbers >= cells.length - 1 && !isWords(cells.at(-1));
  });
  const above = findHeader(lines.slice(0, Math.max(0, first)), separator, width);
  const skippedLines = above ? above.at + 1 : Math.max(0, first);
  const header = above?.names ?? null;
  const rows = lines.slice(first, first + 60).filter(isRowLike);
  const sample = rows.map((line) => split(line, separator));
  // Words in the last column may hold the separator, and are still one cell.
  const named = header?.length ?? width;
  const isOneCell = probed.some((row) => isWords(row[named - 1]));
  const preamble = lines.slice(0, skippedLines).join("\n");
  const cells = { separator, skippedLines, header, sample, preamble };
  return withColumns({ ...cells, width: isOneCell ? Math.min(width, named) : width });
}
