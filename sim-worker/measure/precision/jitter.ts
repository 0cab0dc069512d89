/** The one measure of shake, which the ticks, the safe radius and the findings all go by. */
import type { Strategy } from "../../../presets/schema/world";
import { spanStart } from "../../../common/safe-radius";
import { measurePrecision } from "./measure";
import type { PrecisionRuns } from "./runs";

/** A span's run starts this far into it, so that it stays there when it moves back a little. */
const INTO_SPAN = 1.25;

/** Floats are evenly spaced from one power of two to the next, so one run stands for each span. */
export function standIn(distance: number): number {
  return INTO_SPAN * spanStart(distance);
}

/**
 * Pixels. How a run falls on the floats is partly luck, so it is the worse of two: at `distance`,
 * and where the safe radius is judged for that span. `measured` spares the first, if `runs` made it.
 */
export function jitterAt(
  runs: PrecisionRuns,
  strategy: Strategy,
  distance: number,
  measured?: number,
): number {
  const free = runs.withoutCollision;
  const at = (metres: number): number =>
    measurePrecision(free, strategy, free.run(strategy, metres)).figures.jitterPixels;
  const here = measured !== undefined && free === runs ? measured : at(distance);
  return distance === standIn(distance) ? here : Math.max(here, at(standIn(distance)));
}
