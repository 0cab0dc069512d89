import type { Scale } from "../../../common/scale";

export interface HeatScale extends Scale {
  /** With its unit. */
  title: string;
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
  /** A value holds only in its cell's middle, which gets a dot. White dots then replace the outline. */
  dotted?: boolean;
}

export interface HeatCell {
  column: number;
  row: number;
}
