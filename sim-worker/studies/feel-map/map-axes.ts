/** Where a setting lies on the feel map. Stateless, so the page and the worker agree. */
import { axisValues, type PerAxis, type Triple } from "../../../presets/schema/field";
import { DAMPING_RATIO, STIFFNESS, type Follow } from "../../../presets/schema/follow";
import { roundToDigits } from "../../../common/units";

export const MAP_SIZE = 128;

type Range = readonly [number, number];

/** Both are logarithmic, and cover what their sliders do. */
export const STIFFNESS_RANGE: Range = [STIFFNESS.slider?.min ?? 1, STIFFNESS.slider?.max ?? 1];
export const DAMPING_RANGE: Range = [
  DAMPING_RATIO.slider?.min ?? 1,
  DAMPING_RATIO.slider?.max ?? 1,
];

/** At the middle of a cell, to the three digits that a click writes. */
export function valueAtCell([low, high]: Range, cell: number): number {
  return roundToDigits(low * (high / low) ** ((cell + 0.5) / MAP_SIZE));
}

/** X's value becomes `value`, and the other axes keep their proportion to it. */
function scaledTo(values: PerAxis, value: number, most: number): PerAxis {
  const [first, ...others] = axisValues(values);
  if (typeof values === "number" || first === 0) return value;
  return [
    value,
    ...others.map((each) =>
      Math.min(most, Math.max(1e-6, roundToDigits((each * value) / first, 4))),
    ),
  ] as Triple;
}

export function followAtCell(follow: Follow, column: number, row: number): Follow {
  return {
    ...follow,
    stiffness: scaledTo(follow.stiffness, valueAtCell(STIFFNESS_RANGE, column), STIFFNESS.max),
    dampingRatio: scaledTo(follow.dampingRatio, valueAtCell(DAMPING_RANGE, row), DAMPING_RATIO.max),
  };
}
