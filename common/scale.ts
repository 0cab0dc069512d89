/** Where values lie along an axis, and which of them get a tick. The app and its reports share it. */

export interface Scale {
  range: readonly [number, number];
  log: boolean;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** From 0 at the start of the scale to 1 at its end, and held to those ends. */
export function shareOf({ range: [low, high], log }: Scale, value: number): number {
  const share = log
    ? Math.log(Math.max(value, low) / low) / Math.log(high / low)
    : (value - low) / (high - low);
  return clamp(share || 0, 0, 1);
}

/** The least of 1, 2 and 5 times a power of ten that is `rough` or more. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
}

function multiples(step: number, low: number, high: number): number[] {
  const first = Math.ceil(low / step - 1e-6);
  const count = Math.floor(high / step + 1e-6) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** Round values along the scale, which part it into about `most` stretches or fewer. */
export function ticksOf({ range: [low, high], log }: Scale, most: number): number[] {
  if (!log) return multiples(roundStep((high - low) / most), low, high);
  const [from, to] = [Math.log10(low), Math.log10(high)];
  const within = (leads: number[]): number[] =>
    multiples(1, from - 1, to)
      .flatMap((power) => leads.map((lead) => lead * 10 ** power))
      .filter((value) => value >= low * (1 - 1e-9) && value <= high * (1 + 1e-9));
  return (
    [within([1, 2, 5]), within([1, 3])].find(({ length }) => length <= most) ??
    multiples(Math.ceil((to - from) / most), from, to).map((power) => 10 ** power)
  );
}
