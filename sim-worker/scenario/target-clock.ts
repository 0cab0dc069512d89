import type { TargetClock } from "../../presets/schema/pacing";
import { RigInput } from "../kernel/rig/io";
import { TIME_TOLERANCE, type TargetMotion } from "./motion";

/** When something that happens at `time` has fully shown on the target's own clock. */
export function shownAt({ hz, interpolate }: TargetClock, time: number): number {
  if (time <= TIME_TOLERANCE) return time;
  return (Math.ceil((time - TIME_TOLERANCE) * hz) + (interpolate ? 1 : 0)) / hz;
}

/** `motion` as a game shows it when the target moves only on physics ticks. */
export function onPhysicsClock(motion: TargetMotion, clock: TargetClock): TargetMotion {
  const { hz, interpolate } = clock;
  const other = new RigInput();
  return {
    // Interpolation smears a jump over one tick, which makes it two corners.
    jumps: interpolate ? [] : motion.jumps.map((time) => shownAt(clock, time)),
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
      if (!interpolate || tick === 0) return;
      motion.sample(other, (tick - 1) / hz);
      const blend = Math.max(0, time * hz - tick);
      out.position.lerp(other.position, out.position, blend);
      out.rotation.blend(other.rotation, out.rotation, { blend });
    },
  };
}
