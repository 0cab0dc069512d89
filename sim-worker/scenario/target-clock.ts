import type { TargetClock } from "../../presets/schema/pacing";
import { RigInput } from "../kernel/rig/io";
import { TIME_TOLERANCE, type TargetMotion } from "./motion";

/** The count of the first physics tick that knows of something that happens at `time`. */
function tickAfter({ hz }: TargetClock, time: number): number {
  return Math.ceil((time - TIME_TOLERANCE) * hz);
}

/** When that tick runs. */
export function shownAt(clock: TargetClock, time: number): number {
  return time <= TIME_TOLERANCE ? time : tickAfter(clock, time) / clock.hz;
}

/**
 * `motion` as a game shows it when the target moves only on physics ticks. `resets` are the times
 * of teleports and cuts, at which a game resets its interpolation.
 */
export function onPhysicsClock(
  motion: TargetMotion,
  clock: TargetClock,
  resets: readonly number[],
): TargetMotion {
  const { hz, interpolate } = clock;
  const resetTicks = new Set(resets.map((time) => tickAfter(clock, time)));
  const other = new RigInput();
  return {
    // Interpolation smears any other jump over one tick, which makes it two corners.
    jumps: (interpolate ? resets : motion.jumps)
      .map((time) => shownAt(clock, time))
      .sort((a, b) => a - b),
    corners: interpolate
      ? [...motion.corners, ...motion.jumps].sort((a, b) => a - b)
      : motion.corners,
    sample(out, time, before) {
      const edge = before ? -TIME_TOLERANCE : TIME_TOLERANCE;
      const tick = Math.max(0, Math.floor((time + edge) * hz));
      motion.sample(out, tick / hz);
      // The player's look is read on every frame, whatever the physics does.
      motion.sample(other, time);
      out.lookYaw = other.lookYaw;
      out.lookPitch = other.lookPitch;
      if (!interpolate || tick === 0 || resetTicks.has(tick)) return;
      motion.sample(other, (tick - 1) / hz);
      const blend = Math.max(0, time * hz - tick);
      out.position.lerp(other.position, out.position, blend);
      out.rotation.blend(other.rotation, out.rotation, blend);
    },
  };
}
