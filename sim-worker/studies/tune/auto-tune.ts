import { InputError } from "../../../common/input-error";
import type { Camera } from "../../../presets/schema/camera";
import type { Subject } from "../../../presets/cameras";
import { axisValues } from "../../../presets/schema/field";
import type { Follow } from "../../../presets/schema/follow";
import { GOAL_NAMES, SETTLE_TIME, type GoalName } from "../../../presets/schema/goals";
import type { Timestep } from "../../../presets/schema/timestep";
import { GOAL_WORDS } from "../../measure/goal-words";
import { bisectByRatio } from "../../kernel/search";
import { DEFAULT_FPS } from "../../scenario/run";
import {
  formatNumber,
  formatSeconds,
  listInWords,
  roundUpToDigits,
  withUnit,
} from "../../../common/units";
import { diagnose } from "../../findings/check";
import { isExactSpring } from "../../measure/convert";
import { withFollow } from "../../measure/feel";
import type { TuningStep } from "../../findings/finding";
import { goalFigures, missedGoals, type GoalFigures } from "../../measure/goals";
import { tunedCamera, withImpliedGoals } from "../../findings/tuning/tuned-camera";

/** The most by which conflicting goals are eased in looking for the nearest rig. */
const MOST_EASING = 1000;

export interface Tuning {
  /** Whether every goal is met. Otherwise the settings are the nearest that could be found. */
  met: boolean;
  settings: { timestep: Timestep; follow: Follow };
  /** One sentence for each step, in order. */
  steps: { step: TuningStep; text: string }[];
  figures: GoalFigures;
  missed: GoalName[];
  /** The fields that cannot all hold, such as `goals.settleTime`, and that in words. */
  conflicts: string[];
  conflictText: string | null;
}

function withGoals(
  subject: Subject,
  names: readonly GoalName[],
  value: (goal: number) => number | null,
): Subject {
  const changed = names.map((name) => [name, value(subject.goals[name] ?? 0)]);
  return { ...subject, goals: { ...subject.goals, ...Object.fromEntries(changed) } };
}

function withoutGoals(subject: Subject, names: readonly GoalName[]): Subject {
  return withGoals(subject, names, () => null);
}

/** Drops each goal in turn that the others still conflict without. */
function conflictingGoals(subject: Subject, set: GoalName[]): GoalName[] {
  const dropped: GoalName[] = [];
  for (const name of set) {
    if (!tunedCamera(withoutGoals(subject, [...dropped, name]), "any")) dropped.push(name);
  }
  return set.filter((name) => !dropped.includes(name));
}

/** The rig for which the goals at fault need easing by the least common factor. */
function nearest(subject: Subject, atFault: GoalName[], set: GoalName[]): Camera | null {
  const eased = (names: GoalName[], factor: number): Subject =>
    withGoals(subject, names, (goal) => roundUpToDigits(goal * factor, 3));
  const mostEased = (names: GoalName[]): Subject =>
    withGoals(subject, names, (goal) => goal * MOST_EASING);
  const names = [atFault, set].find((each) => tunedCamera(mostEased(each), "glance"));
  if (!names) return tunedCamera(withoutGoals(subject, atFault));
  const isEnough = (factor: number): boolean => !!tunedCamera(eased(names, factor), "glance");
  return tunedCamera(eased(names, bisectByRatio(1, MOST_EASING, isEnough, 9)));
}

function explain(before: Camera, tuned: Subject<"goals">, figures: GoalFigures): Tuning["steps"] {
  const { timestep, follow } = tuned.camera;
  const { goals } = tuned;
  const said = (...names: GoalName[]): string =>
    listInWords(
      names.flatMap((name) => {
        const figure = figures[name];
        return goals[name] === null || figure === null
          ? []
          : `${GOAL_WORDS[name].noun} ${GOAL_WORDS[name].format(figure)}`;
      }),
    );
  const tick =
    timestep.mode === "fixed"
      ? `a fixed tick of ${withUnit(timestep.hz, "Hz")}`
      : "one step a frame";
  const solver =
    isExactSpring(follow) && !isExactSpring(before.follow)
      ? ", and made it an exact spring so that any step is stable"
      : "";
  const why =
    timestep.mode === before.timestep.mode
      ? "a slower one alone takes too long"
      : `${follow.maxSpeed === null ? "this camera" : "a velocity limit"} needs one to feel the same at every frame rate`;
  const isKept = timestep.mode === before.timestep.mode && timestep.hz === before.timestep.hz;
  const clamp =
    timestep.maxFrameDt === before.timestep.maxFrameDt
      ? ""
      : ` Raised the frame clamp to ${formatSeconds(timestep.maxFrameDt)}, so that it cuts no ordinary frame.`;
  const [damping, stiffness] = [follow.dampingRatio, follow.stiffness].map((value) =>
    [...new Set(axisValues(value))].map((each) => formatNumber(each, 4)).join(", "),
  );
  const asksForStiffness = goals.settleTime !== null || goals.maxLag !== null;
  const evened =
    typeof follow.stiffness === "number" && new Set(axisValues(before.follow.stiffness)).size > 1
      ? " on every axis"
      : "";
  const overshoot = GOAL_WORDS.maxOvershoot.format(figures.maxOvershoot ?? 0);
  const texts: Record<TuningStep, string> = {
    timestep: `${isKept ? `Kept ${tick}` : `Chose ${tick}, since ${why}`}${solver}.${clamp}`,
    damping:
      goals.maxOvershoot === null && goals.settleTime === null
        ? `Kept damping at ${damping}, since no goal bears on it.`
        : `Damping of ${damping} overshoots by ${overshoot}${asksForStiffness ? ", and lets the spring be softest" : ""}.`,
    stiffness: asksForStiffness
      ? `Stiffness of ${stiffness} /s²${evened} is the least that gives ${said("settleTime", "maxLag", "maxPeakAcceleration")}.`
      : follow.stiffness === before.follow.stiffness
        ? `Kept stiffness at ${stiffness} /s², since no goal asks for more.`
        : `Stiffness of ${stiffness} /s² gives ${said("maxPeakAcceleration") || "the same lag"}.`,
    limit:
      follow.maxSpeed !== before.follow.maxSpeed && follow.maxSpeed !== null
        ? `A velocity limit of ${withUnit(follow.maxSpeed, "m/s")} holds the peak speed.`
        : `Left the velocity limit alone, ${goals.maxPeakSpeed === null ? "since no goal limits peak speed" : `with ${said("maxPeakSpeed")}`}.`,
  };
  return Object.entries(texts).map(([step, text]) => ({ step: step as TuningStep, text }));
}

/** Errors that no spring can mend, such as a target that shakes, are said rather than hidden. */
function errorsLeft(tuned: Subject): string {
  try {
    const errors = diagnose(tuned).filter(({ severity }) => severity === "error");
    const symptoms = errors.map(({ symptom }) => symptom).join(" ");
    return symptoms && ` A check still fails, for a reason that tuning cannot mend. ${symptoms}`;
  } catch (error) {
    if (error instanceof InputError) return ` The result could not be checked. ${error.message}`;
    throw error;
  }
}

/** The softest rig that meets the goals, or why there is none and the nearest. */
export function autoTune(given: Subject): Tuning {
  const { camera } = given;
  const goals = withImpliedGoals(given.goals);
  const subject = { ...given, goals };
  const set = GOAL_NAMES.filter((name) => goals[name] !== null);
  if (set.length === 0)
    throw new InputError(
      `There is nothing to tune for. Set a goal, such as “${SETTLE_TIME.label}”.`,
    );
  const solved = tunedCamera(subject);
  const atFault = solved ? [] : conflictingGoals(subject, set);
  const tuned = solved ?? nearest(subject, atFault, set) ?? camera;
  const figures = goalFigures(tuned, goals);

  const { maxSpeed } = camera.follow;
  const others = set.filter((name) => !atFault.includes(name));
  const unlimited = withFollow(camera, { maxSpeed: null });
  const isLimitAtFault =
    !solved &&
    maxSpeed !== null &&
    !atFault.includes("maxPeakSpeed") &&
    tunedCamera({ ...withoutGoals(subject, others), camera: unlimited }, "any") !== null;
  const words = atFault.map(
    (name) =>
      `${GOAL_WORDS[name].noun} of ${GOAL_WORDS[name].format(goals[name] ?? 0)}${given.goals[name] === null ? " (the most that a check allows until you set a goal for it)" : ""}`,
  );
  if (isLimitAtFault) words.push(`your velocity limit of ${withUnit(maxSpeed, "m/s")}`);
  const verdict =
    words.length > 1
      ? `These conflict: ${listInWords(words)}.`
      : `No spring gives ${words[0]} on frames at ${DEFAULT_FPS} fps.`;
  const missed = missedGoals(goals, figures);
  const steps = explain(camera, { camera: tuned, goals }, figures);
  if (solved) steps[steps.length - 1].text += errorsLeft({ ...given, camera: tuned });
  return {
    met: missed.length === 0,
    missed,
    settings: { timestep: tuned.timestep, follow: tuned.follow },
    steps,
    figures,
    conflicts: [
      ...atFault.map((name) => `goals.${name}`),
      ...(isLimitAtFault ? ["follow.maxSpeed"] : []),
    ],
    conflictText: solved ? null : verdict,
  };
}
