export interface HeatScale {
  /** With its unit. */
  title: string;
  range: readonly [number, number];
  log: boolean;
  format?: (value: number) => string;
}

/** Each list has a value for each cell, row by row, from the bottom left. */
export interface HeatGrid {
  columns: number;
  rows: number;
  x: HeatScale;
  y: HeatScale;
  color: HeatScale;
  /** A cell that is not finite is left blank. */
  values: ArrayLike<number>;
  hatched?: ArrayLike<number> | null;
  outlined?: ArrayLike<number> | null;
}

export interface HeatCell {
  column: number;
  row: number;
}

/** From 0 to 1 along the scale, and held to its ends. */
export function shareOf({ range: [low, high], log }: HeatScale, value: number): number {
  const share = log
    ? Math.log(Math.max(value, low) / low) / Math.log(high / low)
    : (value - low) / (high - low);
  return Math.min(1, Math.max(0, share || 0));
}

/** Round values along the scale, no more than `most` of them. */
export function ticksOf({ range: [low, high], log }: HeatScale, most: number): number[] {
  const inside = (value: number): boolean =>
    value >= low * (1 - 1e-9) && value <= high * (1 + 1e-9);
  if (!log) {
    const decade = 10 ** Math.floor(Math.log10((high - low) / most));
    const step = decade * ([1, 2, 5].find((each) => (high - low) / (each * decade) < most) ?? 10);
    const first = Math.ceil(low / step);
    return Array.from({ length: most + 1 }, (_, at) => (first + at) * step).filter(inside);
  }
  const [from, to] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const within = (leads: number[]): number[] =>
    Array.from({ length: to - from + 1 }, (_, at) => leads.map((lead) => lead * 10 ** (from + at)))
      .flat()
      .filter(inside);
  const ticks =
    [
      [1, 2, 5],
      [1, 3],
    ]
      .map(within)
      .find((each) => each.length <= most) ?? within([1]);
  return ticks.filter((_, at) => at % Math.ceil(ticks.length / most) === 0);
}
