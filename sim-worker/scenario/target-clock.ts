import type { TargetClock } from "../../presets/schema/pacing";
import { RigInput } from "../kernel/rig/io";
import { TIME_TOLERANCE, type TargetMotion } from "./target-motion";

/** When something that happens at `time` has fully shown on the target's own clock. */
export function shownAt({ hz, interpolate }: TargetClock, time: number): number {
  if (time <= TIME_TOLERANCE) return time;
  return (Math.ceil((time - TIME_TOLERANCE) * hz) + (interpolate ? 1 : 0)) / hz;
}

/** `motion` as a game shows it when the target moves only on physics ticks. */
export function onPhysicsClock(motion: TargetMotion, clock: TargetClock): TargetMotion {
  const { hz, interpolate } = clock;
  const earlier = new RigInput();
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
      if (!interpolate || tick === 0) return;
      motion.sample(earlier, (tick - 1) / hz);
      out.position.lerp(earlier.position, out.position, Math.max(0, time * hz - tick));
    },
  };
}
