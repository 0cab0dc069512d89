import type { Camera } from "../../../presets/schema/camera";
import { STIFFNESS } from "../../../presets/schema/follow";
import type { Goals } from "../../../presets/schema/goals";
import { bisectByRatio } from "../../kernel/search";
import { ratioFromOvershoot } from "../../kernel/spring/conversions";
import { DEFAULT_FPS } from "../../scenario/run";
import { stepLength } from "../../scenario/step-length";
import { roundToDigits, roundUpToDigits } from "../../../common/units";
import {
  distinctAxes,
  flatOutTime,
  maySettleIn,
  runStandardStep,
  settlesWithin,
  steadyLag,
  stepResponse,
  withFollow,
} from "../../measure/feel";
import { goalFigures, isWithin, missedGoals } from "../../measure/goals";
import { measure, SETTLE_BAND } from "../../measure/metrics";
import { isStable } from "../../measure/stability";
import { differsByAxis, leastOf, withLeast } from "./proportion";

/** In 1/s². Above this a spring is rigid at any frame rate. */
const STIFFEST = 1e6;

/** Below this a spring rings for so long that no goal is worth it. */
const LEAST_DAMPING = 0.1;

/** `any` stops at the first spring that will do, and `glance` also tries fewer dampings. */
export type Effort = "softest" | "any" | "glance";

export function meetsGoals(camera: Camera, goals: Goals): boolean {
  return missedGoals(goals, goalFigures(camera, goals)).length === 0;
}

/** The goals that ask for more stiffness, and the one that asks for more damping. The cheap ones go first. */
function isTightEnough(camera: Camera, goals: Goals): boolean {
  const { maxLag, lagSpeed, settleTime, maxOvershoot } = goals;
  const isPossible =
    isStable(camera.follow, stepLength(camera.timestep, DEFAULT_FPS)) &&
    isWithin(steadyLag(camera, lagSpeed), maxLag) &&
    (settleTime === null || maySettleIn(camera, settleTime));
  if (!isPossible || (settleTime === null && maxOvershoot === null)) return isPossible;
  const response = stepResponse(camera);
  return (
    (settleTime === null || settlesWithin(response, settleTime)) &&
    isWithin(response.overshoot, maxOvershoot)
  );
}

/** For the bounciest axis, the likeliest first: an overshoot of just the settling band settles soonest of all. */
function dampingsToTry(camera: Camera, goals: Goals): number[] {
  const { follow } = camera;
  const { maxOvershoot, settleTime } = goals;
  if (maxOvershoot === null && settleTime === null) return [leastOf(camera, "dampingRatio")];
  const least = Math.max(LEAST_DAMPING, ratioFromOvershoot(maxOvershoot ?? 1));
  const quickest = Math.max(least, ratioFromOvershoot(SETTLE_BAND));
  // Frames and a velocity limit can hide some of a swing, so a little less is tried too.
  const spread = Array.from(
    { length: 24 },
    (_, at) => 0.9 * least + ((1.05 - 0.9 * least) * at) / 23,
  );
  const near = [0, 0.001, -0.001, 0.003, -0.003, 0.008, -0.008].map((offset) => quickest + offset);
  const all = maxOvershoot === 0 ? [1, 1.2, 2] : [...near, least, ...spread, 1, 1.3, 2];
  // A numerical solver adds damping of its own, and a limit cuts the swing, so far less may do.
  if (follow.solver !== "exact" || (follow.maxSpeed !== null && maxOvershoot !== 0))
    all.push(...Array.from({ length: 30 }, (_, at) => least * (0.98 - 0.02 * at)));
  return [...new Set(all.map((ratio) => Math.ceil(ratio * 1000) / 1000))];
}

/** Above this stiffness the first tug alone breaks the acceleration goal. It spares a long search. */
function stiffestAllowed(camera: Camera, goals: Goals): number {
  const duration = 4 * Math.max(stepLength(camera.timestep, DEFAULT_FPS), 1 / DEFAULT_FPS);
  const tugsTooHard = (stiffness: number): boolean => {
    const stiff = withLeast(camera, "stiffness", stiffness);
    return distinctAxes(stiff.follow).some((axis) => {
      const { trace } = runStandardStep(stiff, axis, { duration });
      return !isWithin(measure(trace).peakAcceleration, goals.maxPeakAcceleration);
    });
  };
  if (goals.maxPeakAcceleration === null || !tugsTooHard(STIFFEST)) return Infinity;
  return bisectByRatio(1e-4, STIFFEST, tugsTooHard, 11);
}

/** The least stiffness under `ceiling` that is tight enough, to four digits. */
function leastStiffness(camera: Camera, goals: Goals, ceiling: number): number | null {
  const holds = (stiffness: number): boolean =>
    isTightEnough(withLeast(camera, "stiffness", stiffness), goals);
  const { settleTime } = goals;
  let failing = settleTime === null ? 1e-4 : Math.max(STIFFNESS.min, (1.4 / settleTime) ** 2);
  let passing = ceiling;
  if (ceiling === Infinity) {
    for (passing = 3 * failing; !holds(passing); passing *= 3) {
      if ((failing = passing) > STIFFEST) return null;
    }
  } else if (!holds(ceiling)) return null;
  const least = bisectByRatio(failing, passing, holds, 17);
  const rounded = roundUpToDigits(least, 4);
  return holds(rounded) ? rounded : least;
}

/** With no goal that asks for stiffness there is no least, so it is kept, or lowered as far as it must be. */
function keepStiffness(camera: Camera, goals: Goals): Camera | null {
  const dampings =
    goals.maxOvershoot === null ? [] : dampingsToTry(camera, goals).sort((a, b) => a - b);
  const rising = dampings.filter((ratio) => ratio > leastOf(camera, "dampingRatio"));
  const damped = [camera, ...rising.map((ratio) => withLeast(camera, "dampingRatio", ratio))].find(
    (each) => isTightEnough(each, goals),
  );
  if (!damped || meetsGoals(damped, goals)) return damped ?? null;
  const holds = (stiffness: number): boolean =>
    meetsGoals(withLeast(damped, "stiffness", stiffness), goals);
  if (!holds(0.01)) return null;
  const most = bisectByRatio(leastOf(camera, "stiffness"), 0.01, holds, 18);
  const softened = withLeast(damped, "stiffness", roundToDigits(most * 0.9995, 4));
  return meetsGoals(softened, goals) ? softened : null;
}

/**
 * The spring of least stiffness that meets the step's goals, with the timestep and solver as they are.
 * Its axes keep their ratios, but for damping that cannot meet the goals unless it is evened out.
 */
export function softestSpring(given: Camera, goals: Goals, effort: Effort): Camera | null {
  const { maxPeakSpeed, settleTime, maxLag } = goals;
  const camera = maxPeakSpeed === null ? given : withFollow(given, { maxSpeed: maxPeakSpeed });
  if (flatOutTime(camera.follow) > (settleTime ?? Infinity) + 1 / DEFAULT_FPS) return null;
  let best: Camera | null = null;
  if (settleTime === null && maxLag === null) best = keepStiffness(camera, goals);
  else {
    let ceiling = Infinity;
    for (const [at, dampingRatio] of dampingsToTry(camera, goals).entries()) {
      if (best && effort !== "softest") break;
      if (effort === "glance" && at % 7 !== 0) continue;
      const damped = withLeast(camera, "dampingRatio", dampingRatio);
      const under: number = best ? 0.998 * ceiling : stiffestAllowed(damped, goals);
      const stiffness = leastStiffness(damped, goals, under);
      if (stiffness === null) continue;
      const found = withLeast(damped, "stiffness", stiffness);
      if (meetsGoals(found, goals)) [best, ceiling] = [found, stiffness];
    }
  }
  if (!best && differsByAxis(given, "dampingRatio")) {
    const dampingRatio = leastOf(given, "dampingRatio");
    return softestSpring(withFollow(given, { dampingRatio }), goals, effort);
  }
  // The limit is only changed if it has to be.
  const unchanged = best && withFollow(best, { maxSpeed: given.follow.maxSpeed });
  return unchanged && maxPeakSpeed !== null && meetsGoals(unchanged, goals) ? unchanged : best;
}
