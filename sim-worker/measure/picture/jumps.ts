/** The moments at which the target is suddenly somewhere else, which no camera is blamed for. */
import { lastAtOrBefore } from "../../kernel/search";
import { TIME_TOLERANCE } from "../../scenario/motion";
import type { Run } from "../../scenario/run";
import { keySamples } from "../../scenario/samples";
import { targetMotion } from "../../scenario/target-motion";
import { length3 } from "../../scenario/trace";

/** Seconds after a jump of the target in which the camera may rush after it. */
export const AFTER_A_JUMP = 0.5;

/** Seconds. Jumps that come as thick as this are a target that moves in steps. */
const STEPPING_GAP = 0.25;

/** A log shows a respawn as a move within so many seconds, so many times as fast as those beside it. */
const LEAP_TIME = 0.11;
const LEAP_SPEED_RATIO = 5;

/** When a move between two samples starts that is too long and sudden to be travel. */
function leaps({ scenario: { target }, camera }: Run): number[] {
  const isKeyed = target.kind === "keys" && target.interpolation !== "step";
  if (!isKeyed && target.kind !== "recording") return [];
  const { t, x, y, z } = target.kind === "keys" ? keySamples(target.keys) : target;
  const moveFrom = (at: number): number =>
    length3(x[at + 1] - x[at], y[at + 1] - y[at], z[at + 1] - z[at]);
  const speedFrom = (at: number): number => moveFrom(at) / (t[at + 1] - t[at]) || 0;
  const found = [];
  for (let at = 0; at + 1 < t.length; at++) {
    const span = t[at + 1] - t[at];
    if (span <= TIME_TOLERANCE || span > LEAP_TIME) continue;
    if (moveFrom(at) < camera.framing.targetHeight) continue;
    const beside = Math.max(speedFrom(at - 1), speedFrom(at + 1));
    if (speedFrom(at) > LEAP_SPEED_RATIO * beside) found.push(t[at]);
  }
  return found;
}

/** The game times of a target's jumps, apart from those of one that moves in steps. */
export function loneJumps(run: Run): number[] {
  const { scenario, rail } = run;
  // A physics clock that interpolates smears each jump over a tick.
  const motion = scenario.targetClock?.interpolate ? targetMotion(scenario, rail) : run.motion;
  const jumps = [...motion.jumps, ...leaps(run)].sort((a, b) => a - b);
  const isThick = (at: number): boolean =>
    jumps[at + 2] - jumps[at] <= 2 * STEPPING_GAP + TIME_TOLERANCE;
  return jumps.filter((_, at) => !isThick(at) && !isThick(at - 1) && !isThick(at - 2));
}

/** The game times at which the target jumps and leaves the camera behind, a late start included. */
export function jumpsLeftBehind(run: Run): number[] {
  const { scenario, trace, cuts, gameClock } = run;
  const cutTimes = cuts.map((frame) => gameClock.gameTime(trace.t[Math.max(0, frame - 1)]));
  const isCut = (time: number): boolean => {
    const at = lastAtOrBefore(cutTimes, time);
    return at >= 0 && time <= gameClock.gameTime(trace.t[cuts[at]]) + TIME_TOLERANCE;
  };
  const jumps = loneJumps(run).filter((time) => !isCut(time));
  return scenario.start ? [0, ...jumps] : jumps;
}

/** The latest of some ascending times that is not after `time`, or −∞. */
export function latestBy(times: readonly number[], time: number): number {
  return times[lastAtOrBefore(times, time + TIME_TOLERANCE)] ?? -Infinity;
}
