import { STEP_SIZE } from "../../../presets/built-in-scenarios";
import { axisValues } from "../../../presets/schema/field";
import type { Preset } from "../../../presets/schema/preset";
import { TIME_TOLERANCE } from "../../scenario/target-motion";
import { formatPercent, formatSeconds, withUnit } from "../../units";
import { stepResponse, type StepResponse } from "../feel";
import { SETTLE_BAND } from "../metrics";
import { finding, firstCure, type Finding } from "./finding";
import { explainStepOvershoot, overshootsMoreThan } from "./overshoot";
import { higherLimit, moreDamping, tighterFollow } from "./remedies";

export function settlesWithin({ settleTime }: StepResponse, seconds: number): boolean {
  return settleTime !== null && settleTime <= seconds + TIME_TOLERANCE;
}

export function overshootGoal(preset: Preset, response: StepResponse): Finding | null {
  const goal = preset.goals.maxOvershoot;
  if (goal === null || !overshootsMoreThan(response, goal)) return null;
  return finding({
    id: "goal-missed",
    severity: "error",
    symptom: `It overshoots by ${formatPercent(response.overshoot ?? 0)}, and the goal is ${formatPercent(goal)}.`,
    ...explainStepOvershoot(preset, goal),
  });
}

/** Blames the first of the four steps that holds the settling time back. */
function explainSlowness(
  preset: Preset,
  response: StepResponse,
  goal: number,
): Pick<Finding, "cause" | "step" | "fix"> {
  const { follow, goals } = preset;
  const isCured = (changed: Preset): boolean => settlesWithin(stepResponse(changed), goal);
  const swings =
    follow.law === "spring" &&
    axisValues(follow.dampingRatio).some((ratio) => ratio < 1) &&
    overshootsMoreThan(response, Math.max(goals.maxOvershoot ?? 0, SETTLE_BAND));
  const dampingFix = swings && firstCure(preset, moreDamping(preset), isCured);
  if (dampingFix) {
    return { cause: "Low damping keeps it swinging.", step: "damping", fix: dampingFix };
  }

  const limit = follow.maxSpeed;
  const flatOut = (STEP_SIZE * (1 - SETTLE_BAND)) / (limit ?? Infinity);
  if (
    limit !== null &&
    (flatOut > goal || isCured({ ...preset, follow: { ...follow, maxSpeed: null } }))
  ) {
    return {
      cause: `At the velocity limit of ${withUnit(limit, "m/s")}, covering the ${STEP_SIZE} m step takes ${formatSeconds(flatOut)} by itself.`,
      step: "limit",
      fix: firstCure(preset, higherLimit(preset, STEP_SIZE / goal), isCured),
    };
  }
  return {
    cause: `The pull is too soft to bring it within ${formatPercent(SETTLE_BAND)} of a ${STEP_SIZE} m step in that time.`,
    step: "stiffness",
    fix: firstCure(preset, tighterFollow(preset), isCured),
  };
}

export function settleGoal(preset: Preset, response: StepResponse): Finding | null {
  const goal = preset.goals.settleTime;
  if (goal === null || settlesWithin(response, goal)) return null;
  const { settleTime } = response;
  const takes = settleTime === null ? "does not settle" : `settles in ${formatSeconds(settleTime)}`;
  return finding({
    id: "goal-missed",
    severity: "error",
    symptom: `It ${takes}, and the goal is ${formatSeconds(goal)}.`,
    ...explainSlowness(preset, response, goal),
  });
}
