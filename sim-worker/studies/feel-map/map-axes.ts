/** Where a setting lies on the feel map. Stateless, so the page and the worker agree. */
import { roundToDigits } from "../../../common/units";
import { axisValues, type PerAxis } from "../../../presets/schema/field";
import { DAMPING_RATIO, STIFFNESS, type Follow } from "../../../presets/schema/follow";
import { inProportion } from "../../findings/tuning/proportion";

/** Cells along each side, pass by pass. Split in three, a cell keeps its middle, so no run is lost. */
export const MAP_SIZES = [5, 15, 45, 135];

const FINEST = MAP_SIZES[MAP_SIZES.length - 1];

type Range = readonly [number, number];

/** Both are logarithmic, and cover what their sliders do. */
export const STIFFNESS_RANGE: Range = [STIFFNESS.slider?.min ?? 1, STIFFNESS.slider?.max ?? 1];
export const DAMPING_RANGE: Range = [
  DAMPING_RATIO.slider?.min ?? 1,
  DAMPING_RATIO.slider?.max ?? 1,
];

/** A setting, as a cell of the finest map. They are numbered row by row, from the bottom left. */
export type Spot = number;

/** The setting in the middle of each cell of a map of `size`. */
export function spotsOf(size: number): Spot[] {
  const middle = (cell: number): number => Math.floor(((cell + 0.5) * FINEST) / size);
  return Array.from(
    { length: size * size },
    (_, cell) => middle(Math.floor(cell / size)) * FINEST + middle(cell % size),
  );
}

/** The cell of a map of `size` that holds `spot`. */
export function cellAt(spot: Spot, size: number): { column: number; row: number } {
  const scaled = (cell: number): number => Math.floor((cell * size) / FINEST);
  return { column: scaled(spot % FINEST), row: scaled(Math.floor(spot / FINEST)) };
}

/** X gets the spot's values, to three digits, and the other axes keep their proportion to it. */
export function followAt(follow: Follow, spot: Spot): Follow {
  const { column, row } = cellAt(spot, FINEST);
  const valuesAt = (
    key: "stiffness" | "dampingRatio",
    [low, high]: Range,
    cell: number,
  ): PerAxis => {
    const value = roundToDigits(low * (high / low) ** ((cell + 0.5) / FINEST));
    return inProportion(follow, key, axisValues(follow[key])[0], value);
  };
  return {
    ...follow,
    stiffness: valuesAt("stiffness", STIFFNESS_RANGE, column),
    dampingRatio: valuesAt("dampingRatio", DAMPING_RANGE, row),
  };
}
