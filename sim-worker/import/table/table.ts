import Papa from "papaparse";
import { counted } from "../../../common/units";
import type { Reading } from "../reading";
import type { Mark } from "./cells";
import { consoleTable } from "./console-log";
import { settleMarks } from "./decimal-marks";
import { wholeRows } from "./last-line";
import {
  findLayout,
  refuseTooManyRows,
  withSingleSpaces,
  type Column,
  type Layout,
} from "./layout";
import { NumberColumn } from "./number-column";
import { Pass, type Request } from "./pass";

/** Characters that are split into cells at a time, which bounds the memory that cells take. */
const CHUNK = 1 << 16;

export interface Rows {
  count: number;
  leftOut: number;
  of(column: Column): Float64Array;
  time: Pick<NumberColumn, "start" | "isClock">;
  /** For each row, its place in `keyNames`. */
  keyOf: Float64Array;
  keyNames: string[];
}

/** With plain line ends, and without what a spreadsheet or pandas has put round the table. */
function unwrapped(source: string): string {
  let text = source.includes("\r") ? source.replace(/\r\r?\n?/g, "\n") : source;
  const quotedRow = /^"((?:[^"\n]|""){0,9999})"[;,]*$/gm;
  const quoted = text.slice(0, CHUNK).match(quotedRow) ?? [];
  if (quoted.filter((row) => /[,;\t].*[,;\t].*"/.test(row)).length > 1)
    text = text.replace(quotedRow, (_, row: string) => row.replaceAll('""', '"'));
  // pandas numbers the columns that have no names.
  const named = (row: string): string => row.replace(/\d+/g, (at) => `column ${Number(at) + 2}`);
  return text.replace(/^([,;\t])0\1(?:1)(?:\1\d+)*(?=\n)/, named);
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
    const text = unwrapped(source);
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
    const text = wholeRows(body, layout, columns, reading);
    const isPlain = layout.separator === "," ? !/"[^"\n]*\d,\d/.test(text) : !/\d,\d/.test(text);
    const run = (marks: (Mark | undefined)[]): Pass => {
      const readers = columns.map((column, at) => {
        const kind = column === request.flag?.column ? request.flag.words : "number";
        return new NumberColumn(column === request.time ? "time" : kind, isPlain, marks[at]);
      });
      return this.scan(text, new Pass(layout, request, columns, readers));
    };
    let pass = run(columns.map(() => reading.options.decimal));
    const marks = settleMarks(columns, pass.readers, request.likelyMark, reading);
    if (marks) pass = run(marks);

    const leftOut = this.reportLeftOut(pass);
    if (pass.count === 0) reading.fail("has no rows of numbers.");
    const { count, readers } = pass;
    return {
      count,
      leftOut,
      of: (column) => readers[columns.indexOf(column)].values.subarray(0, count),
      time: readers[request.time ? columns.indexOf(request.time) : 0],
      keyOf: pass.keyOf.values.subarray(0, count),
      keyNames: [...pass.keys.keys()],
    };
  }

  /** Returns how many rows were left out. If most were, the commonest reason stops the reading. */
  private reportLeftOut(pass: Pass): number {
    const { reading } = this;
    const counts = [...pass.leftOut.values()].map(({ count }) => count);
    const total = counts.reduce((sum, count) => sum + count, 0);
    for (const [reason, { count, line: row }] of pass.leftOut) {
      const line = this.lines?.[row - 1] ?? row;
      const cure = "Check the file, or name the columns with --columns.";
      if (total > pass.count && count === Math.max(...counts))
        reading.fail(`${reason}, here and in most other rows. ${cure}`, line);
      const where = `${count > 1 ? "first " : ""}on line ${line}`;
      reading.note(`Left out ${counted(count, "row")} where ${reason}, ${where}.`);
    }
    return total;
  }

  private scan(text: string, pass: Pass): Pass {
    const { reading, layout } = this;
    const parser = new Papa.Parser({ delimiter: layout.separator, newline: "\n" });
    let line = layout.skippedLines;
    for (let from = 0, size = CHUNK; from < text.length;) {
      const isLast = from + size >= text.length;
      const chunk = text.slice(from, from + size);
      const { data, errors, meta } = parser.parse(chunk, 0, !isLast) as Papa.ParseResult<string[]>;
      const broken = errors.find(({ row = 0 }) => data[row]?.some((cell) => cell.includes("\n")));
      if (broken) reading.fail("has a quote that never closes.", line + (broken.row ?? 0) + 1);
      for (const row of data) pass.add(row, ++line);
      refuseTooManyRows(pass.count, reading);
      // A row that is longer than the chunk needs a longer one.
      size = data.length > 0 ? CHUNK : 2 * size;
      from = isLast ? text.length : from + meta.cursor;
      reading.onProgress(from / text.length);
    }
    return pass;
  }
}
