import { formatNumber } from "./units";

/** Characters that fit beside a lane. */
const WIDEST_TICK = 6;

/** Short, but with enough digits to tell neighbouring ticks apart. */
export function tickLabel(value: number, step: number): string {
  const size = Math.abs(value);
  if (size < step * 1e-6) return "0";
  const digits = Math.max(1, Math.floor(Math.log10(size)) - Math.floor(Math.log10(step)) + 2);
  if (size >= 1e9 || size < 1e-3)
    return value.toExponential(Math.min(1, digits - 1)).replace("+", "");
  const [divisor, suffix] = size >= 1e6 ? [1e6, "M"] : size >= 1e4 ? [1e3, "k"] : [1, ""];
  return formatNumber(value / divisor, Math.min(15, digits)) + suffix;
}

/** Labels for a lane's ticks. Those too long to fit are counted from `base`, which is otherwise 0. */
export function fittedTicks(ticks: number[], step: number): { base: number; labels: string[] } {
  const whole = ticks.map((tick) => tickLabel(tick, step));
  const isFarOut = Math.abs(ticks[0]) > 10 * (ticks[ticks.length - 1] - ticks[0] + step);
  if (!isFarOut || whole.every(({ length }) => length <= WIDEST_TICK))
    return { base: 0, labels: whole };
  return { base: ticks[0], labels: ticks.map((tick) => `+${tickLabel(tick - ticks[0], step)}`) };
}

/** The stretches of one row that labels have taken. */
export class LabelRow {
  private readonly taken: [number, number][] = [];

  /** Takes a stretch if it is free, and says whether it was. */
  claim(from: number, to: number): boolean {
    if (this.taken.some(([left, right]) => from < right && to > left)) return false;
    this.taken.push([from, to]);
    return true;
  }
}
