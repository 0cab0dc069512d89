import Papa from "papaparse";
import { shorten } from "../../../presets/json-source";
import { MAX_STEPS } from "../../../presets/limits";
import { counted, type Reading } from "../reading";
import { compound, regroup, type Mark } from "./cells";
import { consoleTable } from "./console-log";
import {
  findLayout,
  isComment,
  withoutEmptyEnd,
  withSingleSpaces,
  type Column,
  type Layout,
} from "./layout";
import { NumberColumn } from "./number-column";

/** Characters that are split into cells at a time, which bounds the memory that cells take. */
const CHUNK = 1 << 16;

const SUMMARY = /^(totals?|sum|average|avg|mean|min|max):?$/i;

export interface Request {
  /** A row that lacks one of these is left out, and reported. */
  needed: Column[];
  /** Where a row lacks one of these, it is NaN. */
  optional?: Column[];
  /** One of `needed`, whose first value is taken off so that none of its digits are lost. */
  time?: Column;
  /** Rows are numbered by the text in these. */
  keys?: Column[];
  /** Rows may be wider than usual. */
  isRagged?: boolean;
  /** What 1,234 means if nothing in the file shows it. */
  likelyMark?: Mark;
}

export interface Rows {
  count: number;
  leftOut: number;
  of(column: Column): Float64Array;
  time: Pick<NumberColumn, "start" | "isClock">;
  /** For each row, its place in `keyNames`. */
  keyOf: Float64Array;
  keyNames: string[];
}

/** One reading of every row. */
class Pass {
  count = 0;
  readonly keyOf = new NumberColumn(false, true);
  readonly keys = new Map<string, number>();
  readonly leftOut = new Map<string, { count: number; line: number }>();
  private readonly columns: Column[];

  constructor(
    private readonly layout: Layout,
    private readonly request: Request,
    readonly readers: NumberColumn[],
  ) {
    this.columns = [...request.needed, ...(request.optional ?? [])];
  }

  add(row: string[], line: number): void {
    const { layout, request, columns, readers, count } = this;
    const cells = layout.vectors === "none" ? row : regroup(row, layout.separator);
    const lead = cells[0].charCodeAt(0);
    if (
      !(lead >= 45 && lead <= 57 && lead !== 47) &&
      (isComment(cells[0]) || withoutEmptyEnd(cells).length === 0)
    )
      return;
    if (lead > 57 && SUMMARY.test(cells[0])) return this.leaveOut("it sums up the others", line);
    if (cells.length > layout.width && !request.isRagged) {
      const widest = Math.max(layout.width, layout.header?.length ?? 0);
      if (withoutEmptyEnd(cells).length > widest)
        return this.leaveOut("there are more values than columns", line);
    }
    // With spaces between them, a missing value would shift the others along.
    if (
      layout.separator === " " &&
      cells.length < layout.width &&
      !request.isRagged &&
      columns.some(({ cell }) => cell >= cells.length - 1)
    ) {
      return this.leaveOut("a value is missing", line);
    }
    let parts: string[] | undefined;
    for (let at = 0; at < columns.length; at++) {
      const { cell, part, name } = columns[at];
      if (part !== undefined && (at === 0 || columns[at - 1].cell !== cell || !parts))
        parts = compound(cells[cell] ?? "")?.parts;
      const text = (part === undefined ? cells[cell] : parts?.[part]) ?? "";
      const value = readers[at].read(text);
      if (value !== value && at < request.needed.length) {
        const isHeader = text.trim() !== "" && text.trim() === layout.header?.[cell];
        return this.leaveOut(
          isHeader ? "the header is repeated" : `${name || `column ${cell + 1}`} is not a number`,
          line,
        );
      }
      readers[at].set(count, value);
    }
    if (request.keys) {
      const key = request.keys.map(({ cell }) => cells[cell]?.trim()).join(" ");
      if (!this.keys.has(key)) this.keys.set(key, this.keys.size);
      this.keyOf.set(count, this.keys.get(key) ?? 0);
    }
    this.count++;
  }

  private leaveOut(reason: string, line: number): void {
    const earlier = this.leftOut.get(reason);
    if (earlier) earlier.count++;
    else this.leftOut.set(reason, { count: 1, line });
  }
}

/** Delimited text as people really save it. Every tabular format is read through this. */
export class Table {
  readonly layout: Layout;
  private readonly body: string;
  /** Each row's line in the file, where rows were picked out of it. */
  private readonly lines?: number[];

  constructor(
    source: string,
    private readonly reading: Reading,
  ) {
    const text = source.includes("\r") ? source.replace(/\r\r?\n?/g, "\n") : source;
    const picked = consoleTable(text, reading);
    const layout = (this.layout = picked?.layout ?? findLayout(text, reading));
    this.lines = picked?.lines;
    const body = layout.skippedLines > 0 ? text.slice(layout.preamble.length + 1) : text;
    this.body = picked?.body ?? (layout.separator === " " ? withSingleSpaces(body) : body);
    reading.columnNames = layout.columns.map(({ name }, index) => name || `column ${index + 1}`);
  }

  read(request: Request): Rows {
    const { reading, body, layout } = this;
    const columns = [...request.needed, ...(request.optional ?? [])];
    const text = body.slice(0, this.endOfWholeRows(columns));
    const isPlain = layout.separator === "," ? !/"[^"\n]*\d,\d/.test(text) : !/\d,\d/.test(text);
    const run = (marks: (Mark | undefined)[]): Pass => {
      const readers = columns.map(
        (column, at) => new NumberColumn(column === request.time, isPlain, marks[at]),
      );
      return this.scan(text, new Pass(layout, request, readers));
    };
    let pass = run(columns.map(() => reading.options.decimal));
    const marks = this.settleMarks(columns, pass.readers, request);
    if (marks) pass = run(marks);

    const dropped = [...pass.leftOut.values()].reduce((sum, { count }) => sum + count, 0);
    for (const [reason, { count, line: row }] of pass.leftOut) {
      const line = this.lines?.[row - 1] ?? row;
      if (
        dropped > pass.count &&
        count === Math.max(...[...pass.leftOut.values()].map((each) => each.count))
      ) {
        reading.fail(
          `${reason}, here and in most other rows. Check the file, or name the columns with --columns.`,
          line,
        );
      }
      reading.note(
        `Left out ${counted(count, "row")} where ${reason}, ${count > 1 ? "first " : ""}on line ${line}.`,
      );
    }
    if (pass.count === 0) reading.fail("has no rows of numbers.");
    const { count, readers } = pass;
    return {
      count,
      leftOut: dropped,
      of: (column) => readers[columns.indexOf(column)].values.subarray(0, count),
      time: readers[request.time ? columns.indexOf(request.time) : 0],
      keyOf: pass.keyOf.values.subarray(0, count),
      keyNames: [...pass.keys.keys()],
    };
  }

  private scan(text: string, pass: Pass): Pass {
    const { reading, layout } = this;
    const parser = new Papa.Parser({ delimiter: layout.separator, newline: "\n" });
    let line = layout.skippedLines;
    for (let from = 0, size = CHUNK; from < text.length;) {
      const isLast = from + size >= text.length;
      const { data, errors, meta } = parser.parse(
        text.slice(from, from + size),
        0,
        !isLast,
      ) as Papa.ParseResult<string[]>;
      const broken = errors.find(({ row = 0 }) => data[row]?.some((cell) => cell.includes("\n")));
      if (broken) reading.fail("has a quote that never closes.", line + (broken.row ?? 0) + 1);
      for (const row of data) pass.add(row, ++line);
      if (pass.count > MAX_STEPS)
        reading.fail(`has over ${counted(MAX_STEPS, "row")}. Cut it into parts.`);
      // A row that is longer than the chunk needs a longer one.
      size = data.length > 0 ? CHUNK : 2 * size;
      from = isLast ? text.length : from + meta.cursor;
      reading.onProgress(from / text.length);
    }
    return pass;
  }

  /** A crash can cut the last line off, even in the middle of a number. */
  private endOfWholeRows(columns: Column[]): number {
    const { body, layout, reading } = this;
    const end = body.lastIndexOf("\n") + 1;
    const last = body.slice(end).replace(/[^\P{Cc}\t]+$/u, "");
    if (last.trim() === "" || end === 0) return end + last.length;
    const earlier = body
      .slice(Math.max(0, end - 4000), end - 1)
      .split("\n")
      .slice(1)
      .slice(-8);
    const cellsOf = (line: string): string[] => line.split(layout.separator);
    const cutCell = regroup(cellsOf(last), layout.separator).length - 1;
    if (
      !columns.some(({ cell }) => cell === cutCell) ||
      earlier.length < 2 ||
      !/[\d.,]$/.test(last)
    )
      return end + last.length;
    const decimals = (line: string): number =>
      /[.,](\d*)\D*$/.exec(regroup(cellsOf(line), layout.separator)[cutCell] ?? "")?.[1].length ??
      -1;
    const usual = earlier.map(decimals);
    const isShort = earlier.every((line) => cellsOf(line).length > cellsOf(last).length);
    if (
      isShort ||
      (decimals(last) < usual[0] && usual.every((each) => each === usual[0]) && earlier.length > 4)
    ) {
      reading.note(`Left out the last line, which is cut off: ${shorten(last)}`);
      return end;
    }
    if (decimals(last) < Math.min(...usual))
      reading.note(
        `The last line has no end, so its last number may be cut short: ${shorten(last)}`,
      );
    return end + last.length;
  }

  /** The mark of each column, if the first pass, which took any lone mark as decimal, was wrong. */
  private settleMarks(
    columns: Column[],
    readers: NumberColumn[],
    { likelyMark }: Request,
  ): Mark[] | null {
    const { reading } = this;
    // A vector in one cell is written by code, which never groups thousands.
    const scalars = readers.filter((_, at) => columns[at].part === undefined);
    const shown = new Set(scalars.flatMap(({ marks }) => [...marks]));
    const doubtful = scalars.find(({ doubtfulComma }) => doubtfulComma !== null)?.doubtfulComma;
    if (!doubtful && !shown.has("comma")) return null;
    const usual =
      shown.size === 1
        ? [...shown][0]
        : (reading.options.decimal ?? (shown.size === 0 ? likelyMark : "comma"));
    if (!usual) {
      reading.fail(
        `has numbers such as ${doubtful}, whose comma could be a decimal mark or part a thousand. Say which with --decimal comma or --decimal point.`,
      );
    }
    reading.assume(
      "decimal",
      usual as Mark,
      shown.size > 0 ? "Other numbers in the file show it." : "It gives likely values.",
    );
    if (reading.options.decimal) return null;
    const marks = readers.map(({ marks: own }) => (own.size === 1 ? [...own][0] : usual));
    const wasWrong = (reader: NumberColumn, at: number): boolean =>
      scalars.includes(reader) &&
      (marks[at] === "comma" ? reader.hasDoubtfulPoint : reader.doubtfulComma !== null);
    return readers.some(wasWrong)
      ? readers.map((reader, at) => (wasWrong(reader, at) ? marks[at] : undefined) as Mark)
      : null;
  }
}
