import { STEP_SIZE } from "../../../presets/built-in-scenarios";
import { axisValues } from "../../../presets/schema/field";
import type { Preset } from "../../../presets/schema/preset";
import { DEFAULT_FPS } from "../../scenario/run";
import { formatNumber, formatPercent, formatSeconds, withUnit } from "../../units";
import {
  flatOutTime,
  settlesInTime,
  settlesWithin,
  stepResponse,
  withFollow,
  type StepResponse,
} from "../feel";
import { GOAL_WORDS } from "../../goal-words";
import { tunedPreset } from "../auto-tune/auto-tune";
import { goalFigures, isWithin } from "../goals";
import { SETTLE_BAND } from "../metrics";
import { finding, firstCure, toFix, type Finding } from "./finding";
import { explainStepOvershoot, overshootsMoreThan } from "./overshoot";
import { CRITICAL_DAMPING, higherLimit, moreDamping, tickRate, tighterFollow } from "./remedies";

/** A damping ratio above this creeps so much that it, and not the stiffness, is to blame. */
const CREEPING_RATIO = 4;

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
  const { follow, goals, timestep } = preset;
  const isCured = (changed: Preset): boolean => settlesInTime(changed, goal);
  // A step shows a tick late and blends in over the next, so two ticks is the least it can take.
  if (timestep.mode === "fixed" && 2 / timestep.hz > goal) {
    const rates = [1, 2, 4].map((times) => tickRate(times * DEFAULT_FPS));
    const cause = `At ${withUnit(timestep.hz, "Hz")}, the two ticks that a step takes to show last ${formatSeconds(2 / timestep.hz)}.`;
    return { cause, step: "timestep", fix: firstCure(preset, rates, isCured) };
  }

  const swings =
    follow.law === "spring" &&
    axisValues(follow.dampingRatio).some((ratio) => ratio < 1) &&
    overshootsMoreThan(response, Math.max(goals.maxOvershoot ?? 0, SETTLE_BAND));
  const isCalm = (changed: Preset): boolean =>
    !overshootsMoreThan(stepResponse(changed), goals.maxOvershoot ?? SETTLE_BAND);
  const dampingFix =
    swings &&
    firstCure(preset, moreDamping(preset), (changed) => isCured(changed) && isCalm(changed));
  if (dampingFix) {
    return { cause: "Low damping keeps it swinging.", step: "damping", fix: dampingFix };
  }

  const heaviest = follow.law === "spring" ? Math.max(...axisValues(follow.dampingRatio)) : 1;
  if (heaviest > CREEPING_RATIO) {
    const cause = `A damping ratio of ${formatNumber(heaviest)} makes it creep.`;
    return { cause, step: "damping", fix: toFix(preset, CRITICAL_DAMPING) };
  }

  const limit = follow.maxSpeed;
  const flatOut = flatOutTime(follow);
  if (limit !== null && (flatOut > goal || isCured(withFollow(preset, { maxSpeed: null })))) {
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

const OTHER_GOALS = {
  maxLag: {
    step: "stiffness",
    cause: "The pull is too soft for its damping, or the velocity limit is under that speed.",
  },
  maxPeakSpeed: { step: "limit", cause: `Nothing holds its speed down in a ${STEP_SIZE} m step.` },
  maxPeakAcceleration: {
    step: "stiffness",
    cause: `A ${STEP_SIZE} m step tugs it at about the stiffness times that distance.`,
  },
} as const;

/** The goals for lag and peaks, which pull against the others, so that only auto-tune can mend them. */
export function otherGoals(preset: Preset): Finding[] {
  const { goals } = preset;
  const names = (Object.keys(OTHER_GOALS) as (keyof typeof OTHER_GOALS)[]).filter(
    (name) => goals[name] !== null,
  );
  if (names.length === 0) return [];
  const figures = goalFigures(preset);
  const missed = names.filter((name) => !isWithin(figures[name], goals[name]));
  const tuned = missed.length > 0 ? tunedPreset(preset) : null;
  const apply = (draft: Preset): void =>
    void Object.assign(draft, { timestep: tuned?.timestep, follow: tuned?.follow });
  return missed.map((name) => {
    const { noun, format } = GOAL_WORDS[name];
    const figure = figures[name];
    const at = name === "maxLag" ? ` at ${withUnit(goals.lagSpeed, "m/s")}` : "";
    return finding({
      id: "goal-missed",
      severity: "error",
      symptom: `Its ${noun}${at} ${figure === null ? "keeps growing" : `is ${format(figure)}`}, and the goal is ${format(goals[name] ?? 0)}.`,
      ...OTHER_GOALS[name],
      fix: tuned ? toFix(preset, { label: "Auto-tune", apply }) : undefined,
    });
  });
}
