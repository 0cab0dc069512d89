import { bare, clockTime, COMPACT_DATE, markOf, withPoint, type Mark } from "./cells";

/** Past this, a double has too few digits left for a time's fraction of a second. */
const LARGE_TIME = 1e6;
const DAY = 86_400;

/** One column's numbers as they are read, and what they show of their decimal mark. */
export class NumberColumn {
  values = new Float64Array(1024);
  readonly marks = new Set<Mark>();
  /** The first cell such as 1,234, and whether there is one such as 1.234. */
  doubtfulComma: string | null = null;
  hasDoubtfulPoint = false;
  /** For a time: what has been taken off every value, and whether they were times of day. */
  start = 0;
  isClock = false;
  private base: [high: number, low: number, fraction: number] | null = null;

  constructor(
    /** A time may also be written as on a clock, and a flag as the words for 0 and for 1. */
    private readonly kind: "number" | "time" | RegExp[],
    /** The file has no comma that could be in a number, so most cells need no closer look. */
    private readonly isPlain: boolean,
    readonly mark?: Mark,
  ) {}

  /** NaN if the cell holds no finite number. */
  read(cell: string): number {
    let text = cell;
    let value = this.isPlain ? Number(cell) : NaN;
    // `Number` also takes an empty cell, and one in another base.
    if (value !== value || (value === 0 && cell.trim() === "") || cell.charCodeAt(1) > 69) {
      const plain = this.examine(bare(cell));
      if (plain === null) return this.readOther(cell);
      value = Number((text = plain));
    }
    if (!Number.isFinite(value)) return NaN;
    if (this.kind !== "time") return value;
    if (this.base === null ? COMPACT_DATE.test(text) : this.isClock) return this.readOther(text);
    if (this.base === null) {
      this.start = value < LARGE_TIME ? 0 : value;
      this.base = this.start ? splitDigits(text, value) : [0, 0, 0];
    }
    if (this.start === 0) return value;
    const [high, low, fraction] = splitDigits(text, value);
    return (high - this.base[0]) * 1e9 + (low - this.base[1]) + (fraction - this.base[2]);
  }

  set(row: number, value: number): void {
    if (row === this.values.length) {
      const larger = new Float64Array(2 * row);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[row] = value;
  }

  private examine(text: string): string | null {
    const plain = withPoint(text, this.mark);
    const mark = plain === null ? null : markOf(text);
    if (mark !== "either") {
      if (mark) this.marks.add(mark);
    } else if (text.includes(",")) this.doubtfulComma ??= text;
    else this.hasDoubtfulPoint = true;
    return plain;
  }

  private readOther(cell: string): number {
    if (Array.isArray(this.kind)) {
      const flag = this.kind.findIndex((words) => words.test(bare(cell)));
      return flag < 0 ? NaN : flag;
    }
    const time = this.kind === "time" && clockTime(cell);
    if (!time) return NaN;
    this.isClock = true;
    this.base ??= [0, ...time];
    const seconds = time[0] - this.base[1] + (time[1] - this.base[2]);
    // A clock with no date goes back by most of a day at midnight.
    return seconds < -DAY / 2 && seconds > -DAY ? seconds + DAY : seconds;
  }
}

/** Nineteen digits of nanoseconds do not fit a double, but their differences do. */
function splitDigits(text: string, value: number): [number, number, number] {
  const [, whole, fraction] = /^\s*\+?(\d+)(\.\d*)?\s*$/.exec(text) ?? [];
  if (whole === undefined)
    return [Math.floor(value / 1e9), value - 1e9 * Math.floor(value / 1e9), 0];
  return [Number(whole.slice(0, -9)), Number(whole.slice(-9)), Number(`0${fraction ?? ""}`)];
}
