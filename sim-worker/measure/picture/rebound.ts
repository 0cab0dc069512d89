import { Vec3 } from "../../kernel/vec3";
import type { Run } from "../../scenario/run";
import { distanceBetween, readVector } from "../../scenario/trace";

/** How far the view swings back after its target has stopped. */
export interface Rebound {
  /** Metres. */
  distance: number;
  /** When the target stopped, and when the view turned round. */
  stoppedAt: number;
  time: number;
}

/** m/s. A slower target is standing, since a recorded one is never quite still. */
const STANDING = 0.1;

/** Seconds of travel before a stop that give its direction. */
const RUN_UP = 0.25;

/** The swing back during the stop from frame `from` to frame `to`. */
function reboundIn({ trace, motion, gameClock }: Run, from: number, to: number): Rebound | null {
  const { t, target, followed, teleports } = trace;
  let start = from;
  while (start > 0 && t[from] - t[start] < RUN_UP) start--;
  // What follows a jump is an overshoot, which has a figure of its own.
  const [since, until] = [gameClock.gameTime(t[start]), gameClock.gameTime(t[from])];
  if (motion.jumps.some((time) => time >= since && time <= until + 1e-9)) return null;
  const [way, point] = [new Vec3(), new Vec3()];
  way.subtract(readVector(way, target, from), readVector(point, target, start)).normalize();

  const end = Math.min(to, (teleports.find((frame) => frame > from) ?? Infinity) - 1);
  const worst = { distance: 0, stoppedAt: t[from], time: t[from] };
  let [furthest, turnedAt] = [-Infinity, 0];
  for (let frame = from; frame <= end; frame++) {
    const along = readVector(point, followed, frame).dot(way);
    if (along > furthest) [furthest, turnedAt] = [along, t[frame]];
    if (furthest - along > worst.distance)
      [worst.distance, worst.time] = [furthest - along, turnedAt];
  }
  return worst;
}

/**
 * The largest of a run, or `null` if its target never stops. It is read off the followed point, so
 * that neither the player's look nor an ease back out from a wall counts.
 */
export function reboundOf(run: Run): Rebound | null {
  const { t, target } = run.trace;
  let worst: Rebound | null = null;
  let hasMoved = false;
  let stop = -1;
  for (let frame = 1; frame <= t.length; frame++) {
    const dt = t[frame] - t[frame - 1];
    if (dt === 0) continue;
    const stands = distanceBetween(target, frame, target, frame - 1) < STANDING * dt;
    if (stands) {
      if (hasMoved && stop < 0) stop = frame - 1;
      continue;
    }
    const found = stop >= 0 && t[frame - 1] - t[stop] > RUN_UP && reboundIn(run, stop, frame - 1);
    if (found && found.distance >= (worst?.distance ?? 0)) worst = found;
    [hasMoved, stop] = [true, -1];
  }
  return worst;
}
