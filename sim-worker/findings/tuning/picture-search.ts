/** The picture's figures need not fall steadily with stiffness, so no bisection alone will do. */
import { roundToDigits } from "../../../common/units";
import type { Camera } from "../../../presets/schema/camera";
import type { Goals } from "../../../presets/schema/goals";
import { bisectByRatio } from "../../kernel/search";
import { withFollow } from "../../measure/feel";
import type { PictureJudge } from "./picture-judge";
import { differsByAxis, leastOf, withLeast } from "./proportion";
import { meetsGoals, type Effort } from "./search";

/** In 1/s², a third apart: from a camera that drifts to one that is all but rigid. */
export const RUNGS = Array.from({ length: 33 }, (_, at) => roundToDigits(10 ** (at / 8)));

/** Tried after the damping that the step's goals chose. */
const OTHER_DAMPINGS = [1, 2];

/**
 * The spring nearest in stiffness to `start`, which meets the step's goals, that meets the picture's
 * too. Its damping changes only if no stiffness will do.
 */
export function springForPicture(
  start: Camera,
  goals: Goals,
  judge: PictureJudge,
  effort: Effort,
): Camera | null {
  if (!judge.missed(start, goals)) return start;
  const from = leastOf(start, "stiffness");
  const distance = (stiffness: number): number => Math.abs(Math.log(stiffness / from));
  const rungs = [from, ...RUNGS].sort((a, b) => distance(a) - distance(b));
  const limits = [...new Set([start.follow.maxSpeed, goals.maxPeakSpeed ?? start.follow.maxSpeed])];
  const dampings = [start, ...OTHER_DAMPINGS.map((it) => withLeast(start, "dampingRatio", it))];
  if (differsByAxis(start, "dampingRatio")) dampings.push(withFollow(start, { dampingRatio: 1 }));

  for (const damped of dampings) {
    const passing = (stiffness: number): Camera | undefined =>
      limits
        .map((maxSpeed) =>
          withFollow(withLeast(damped, "stiffness", roundToDigits(stiffness, 4)), { maxSpeed }),
        )
        .find((each) => meetsGoals(each, goals) && !judge.missed(each, goals));
    const at = rungs.findIndex(passing);
    if (at < 0) continue;
    const sameSide = rungs.slice(0, at).filter((each) => each > from === rungs[at] > from);
    const failing = sameSide.at(-1) ?? from;
    const halvings = effort === "softest" ? 6 : 0;
    return passing(bisectByRatio(failing, rungs[at], (it) => !!passing(it), halvings)) ?? null;
  }
  return null;
}
