import { compound, isWords, regroup, type Mark } from "./cells";
import { isComment, withoutEmptyEnd, type Column, type Layout } from "./layout";
import { NumberColumn } from "./number-column";

const SUMMARY = /^(totals?|sum|average|avg|mean|min|max):?$/i;

const [MINUS, SLASH, NINE] = [..."-/9"].map((character) => character.charCodeAt(0));

export interface Request {
  /** A row that lacks one of these is left out, and reported. */
  needed: Column[];
  /** Where a row lacks one of these, it is NaN. */
  optional?: Column[];
  /** One of those, whose first value is taken off so that none of its digits are lost. */
  time?: Column;
  /** One of `optional`, and the words that stand for 0 and for 1 in it. */
  flag?: { column: Column; words: RegExp[] };
  /** Rows are numbered by the text in these. */
  keys?: Column[];
  /** Rows may be wider than usual. */
  isRagged?: boolean;
  /** What 1,234 means if nothing in the file shows it. */
  likelyMark?: Mark;
}

/** One reading of every row. */
export class Pass {
  count = 0;
  readonly keyOf = new NumberColumn("number", true);
  readonly keys = new Map<string, number>();
  readonly leftOut = new Map<string, { count: number; line: number }>();

  constructor(
    private readonly layout: Layout,
    private readonly request: Request,
    private readonly columns: Column[],
    readonly readers: NumberColumn[],
  ) {}

  add(row: string[], line: number): void {
    const { layout, request, columns, readers, count } = this;
    const cells = layout.vectors === "none" ? row : regroup(row, layout.separator);
    // Most rows start as a number does, and are spared the patterns.
    const lead = cells[0].charCodeAt(0);
    const startsAsNumber = lead >= MINUS && lead <= NINE && lead !== SLASH;
    if (!startsAsNumber && (isComment(cells[0]) || withoutEmptyEnd(cells).length === 0)) return;
    if (lead > NINE && SUMMARY.test(cells[0])) return this.leaveOut("it sums up the others", line);
    if (cells.length !== layout.width && !request.isRagged) {
      const widest = Math.max(layout.width, layout.header?.length ?? 0);
      // Words in the last column may hold the separator.
      if (withoutEmptyEnd(cells).length > widest && !isWords(cells[widest - 1]))
        return this.leaveOut("there are more values than columns", line);
      // With spaces between them, a missing value would shift the others along.
      const isShort = layout.separator === " " && cells.length < layout.width;
      if (isShort && columns.some(({ cell }) => cell >= cells.length - 1))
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
        const fault = `${name || `column ${cell + 1}`} is not a number`;
        return this.leaveOut(isHeader ? "the header is repeated" : fault, line);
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
