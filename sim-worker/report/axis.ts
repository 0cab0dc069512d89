import { fittedTicks, tickLabel } from "../../common/tick-labels";
import { formatNumber } from "../../common/units";

export interface Axis {
  /** With its unit. */
  title: string;
  /** Where a value lies, from 0 at the start of the axis to 1 at its end. */
  share: (value: number) => number;
  ticks: { value: number; label: string }[];
}

/** Share of its distance from 0 that an axis spans at least, so that its ticks can differ. */
const FINEST_SPAN = 1e-9;

/** The least of 1, 2 and 5 times a power of ten that is `rough` or more. */
function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
}

function multiples(step: number, low: number, high: number): number[] {
  const first = Math.ceil(low / step - 1e-6);
  const count = Math.floor(high / step + 1e-6) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** Beyond 1e9 a label has two digits, so ticks that would read alike count from the first. */
function distinctTicks(values: number[], step: number): { base: number; labels: string[] } {
  const fitted = fittedTicks(values, step);
  if (new Set(fitted.labels).size === values.length) return fitted;
  return { base: values[0], labels: values.map((_, at) => `+${tickLabel(at * step, step)}`) };
}

export function linearAxis(
  name: string,
  unit: string,
  [low, high]: readonly [number, number],
  mostTicks: number,
): Axis {
  const span = Math.max(high - low, FINEST_SPAN * Math.abs(low)) || 1;
  const step = roundStep(span / mostTicks);
  const values = multiples(step, low, low + span);
  const { base, labels } = distinctTicks(values, step);
  return {
    title: `${name} (${unit}${base === 0 ? "" : `, from ${formatNumber(base, 15)}`})`,
    share: (value) => (value - low) / span,
    ticks: values.map((value, index) => ({ value, label: labels[index] })),
  };
}

export function logAxis(
  title: string,
  range: readonly [number, number],
  format: (value: number) => string,
  mostTicks: number,
): Axis {
  const [low, high] = range.map(Math.log10);
  const powers = multiples(Math.ceil((high - low) / mostTicks), low, high);
  return {
    title,
    share: (value) => (Math.log10(value) - low) / (high - low),
    ticks: powers.map((power) => ({ value: 10 ** power, label: format(10 ** power) })),
  };
}

export function reversed(axis: Axis): Axis {
  return { ...axis, share: (value) => 1 - axis.share(value) };
}
