import Papa from "papaparse";
import { shorten } from "../../../presets/json-source";
import { MAX_COLUMNS, MAX_STEPS } from "../../../presets/limits";
import { counted } from "../../units";
import type { Reading } from "../reading";
import { compound, numbersIn, regroup } from "./cells";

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

/** The nearest line of names above the rows: one that is as wide as they are, if there is one. */
function findHeader(
  lines: string[],
  separator: string,
  width: number,
): { at: number; names: string[] } | null {
  const candidates = lines
    .map((line, at) => ({
      at,
      names: headerCells(line, separator),
      isComment: COMMENT_MARK.test(line),
    }))
    .filter(({ at }) => !BANNER.test(lines[at]))
    .filter(({ names }) => numbersOf(names) === 0 && names.some((name) => /\p{L}/u.test(name)))
    .reverse();
  const [nearest, above] = candidates;
  if (
    above?.at === nearest?.at - 1 &&
    above.names.length >= width &&
    nearest.names.every((name) => UNIT.test(name))
  ) {
    const names = above.names.map(
      (name, at) => `${name} [${nearest.names[at]?.replace(/[[\]()]/g, "") ?? ""}]`,
    );
    if (!nearest.names.includes("x")) return { at: nearest.at, names };
  }
  const plain = candidates.find((each) => !each.isComment);
  if (plain && plain.names.length >= width) return plain;
  return (
    candidates.find(({ names }) => names.length === width) ??
    (plain && plain.names.length > 1 ? plain : null)
  );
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

function vectorsOf(columns: Column[], sample: string[][]): Layout["vectors"] {
  if (columns.every(({ part }) => part === undefined)) return "none";
  const isLabelled = sample
    .slice(0, 8)
    .some((row) => row.some((cell) => compound(cell)?.isLabelled));
  return isLabelled ? "labelled" : "bracketed";
}

export function numericColumns({ columns, sample }: Layout): Column[] {
  return columns.filter(({ cell }) => sample.some((row) => numbersIn(row[cell] ?? "") > 0));
}

/** For rows that are already cut into cells, and joined by tabs. */
export function layoutOfCells(names: string[], sample: string[][], preamble: string): Layout {
  const columns = columnsOf(names, sample, names.length);
  return {
    separator: "\t",
    skippedLines: 0,
    width: names.length,
    header: names.some(Boolean) ? names : null,
    columns,
    vectors: vectorsOf(columns, sample),
    sample,
    preamble,
  };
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
    // Unreal's rows grow, so the first may be far shorter than the usual one.
    return numbers >= 0.75 * usualNumbers
      ? cells.length <= width || numbers > 1
      : numbers > 1 && numbers >= cells.length - 1;
  });
  const header = findHeader(lines.slice(0, Math.max(0, first)), separator, width);
  const skippedLines = header ? header.at + 1 : Math.max(0, first);
  const sample = lines
    .slice(first, first + 60)
    .filter(isRowLike)
    .map((line) => split(line, separator));
  const columns = columnsOf(header?.names ?? null, sample, width);
  return {
    separator,
    skippedLines,
    width,
    header: header?.names ?? null,
    columns,
    vectors: vectorsOf(columns, sample),
    sample,
    preamble: lines.slice(0, skippedLines).join("\n"),
  };
}
