import { MAX_STEPS } from "../../../common/limits";
import type { Preset } from "../../../presets/schema/preset";
import { MAX_FRAME_DT } from "../../../presets/schema/timestep";
import { GameClock } from "../../scenario/game-clock";
import { DEFAULT_FPS } from "../../scenario/run";
import { roundUpToDigits } from "../../../common/units";
import { isExactSpring, nearestExactSpring } from "../../measure/convert";
import { stepResponse } from "../../measure/feel";
import { isWithin } from "../../measure/goals";
import { SETTLE_BAND } from "../../measure/metrics";
import { CHECK_RATES, spreadOf, steadyRuns } from "../../measure/spread";
import { meetsGoals, softestSpring, type Effort } from "./search";

/** Tick rates to fall back on, when a tick alone takes longer than the goals allow. */
const FASTER_TICKS = [60, 120, 240];

/**
 * A settling time lets tuning choose the damping, and the softest spring would then be a bouncy one.
 * With no goal for overshoot, it is held to what a check lets pass.
 */
export function withImpliedGoals(preset: Preset): Preset {
  const { goals } = preset;
  if (goals.maxOvershoot !== null || goals.settleTime === null) return preset;
  return { ...preset, goals: { ...goals, maxOvershoot: SETTLE_BAND } };
}

/** A clamp that cuts ordinary frames slows the camera down at low frame rates, whatever its spring. */
function withRoomyClamp(preset: Preset): Preset {
  const scales = preset.scenarios.map(({ events, duration }) =>
    new GameClock(events).topScale(duration),
  );
  const frame = Math.max(...scales) / CHECK_RATES[0];
  if (preset.timestep.maxFrameDt >= frame) return preset;
  const maxFrameDt = Math.max(MAX_FRAME_DT.initial, roundUpToDigits(1.05 * frame));
  return { ...preset, timestep: { ...preset.timestep, maxFrameDt } };
}

/** Step 1: timesteps and solvers to try, the least change first. */
function* bases(preset: Preset): Generator<Preset> {
  const { timestep, follow, goals } = preset;
  const exact = { ...preset, follow: nearestExactSpring(preset, DEFAULT_FPS, "lag") };
  const isFixed = timestep.mode === "fixed";
  if (isFixed && follow.law === "spring" && !isExactSpring(follow)) yield preset;
  // A limit takes hold once a step, so with one the feel is the same everywhere only on a fixed tick.
  if (isFixed || goals.maxPeakSpeed === null) yield exact;
  const ticking = isFixed ? timestep : ({ ...timestep, mode: "fixed", interpolate: true } as const);
  if (!isFixed) yield { ...exact, timestep: ticking };
  const allowed = Math.min(
    goals.settleTime ?? Infinity,
    (goals.maxLag ?? Infinity) / goals.lagSpeed,
  );
  for (const hz of FASTER_TICKS) {
    if (hz > timestep.hz && 3 / timestep.hz > allowed)
      yield { ...exact, timestep: { ...ticking, hz } };
  }
}

/** Whether a check would find the same motion at each frame rate. A fixed tick can do no better. */
function holdsSpread(preset: Preset): boolean {
  const fastest = Math.max(...CHECK_RATES);
  return (
    preset.timestep.mode === "fixed" ||
    preset.scenarios.every(
      (scenario) =>
        scenario.duration * fastest > MAX_STEPS ||
        spreadOf(steadyRuns(preset, scenario, CHECK_RATES)).distance <= preset.goals.maxSpread,
    )
  );
}

/** Whether a stiffer spring has made a numerical solver overshoot, with no goal to stop it. */
function solverOvershoots(preset: Preset): boolean {
  if (isExactSpring(preset.follow) || preset.goals.maxOvershoot !== null) return false;
  return !isWithin(stepResponse(preset).overshoot, SETTLE_BAND);
}

/** The softest rig that meets the goals as they are given, on a timestep that a check accepts. */
export function tunedPreset(given: Preset, effort: Effort = "softest"): Preset | null {
  const preset = withRoomyClamp(given);
  let fallback: Preset | null = null;
  for (const base of bases(preset)) {
    const tuned = softestSpring(base, effort);
    if (!tuned) continue;
    if (effort !== "softest") return tuned;
    const asBefore = { ...tuned, timestep: preset.timestep };
    const hasOwnLimit = tuned.follow.maxSpeed !== preset.follow.maxSpeed;
    const choices =
      base.timestep !== preset.timestep && !hasOwnLimit && meetsGoals(asBefore)
        ? [asBefore, tuned]
        : [tuned];
    const sound = choices.find((each) => !solverOvershoots(each) && holdsSpread(each));
    if (sound) return sound;
    fallback ??= tuned;
  }
  return fallback;
}
