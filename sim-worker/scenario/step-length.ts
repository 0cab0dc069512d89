import type { Timestep } from "../../presets/schema/timestep";

/** Seconds in each of the rig's steps at a steady frame rate. */
export function stepLength({ mode, hz, maxFrameDt }: Timestep, fps: number): number {
  return mode === "fixed" ? 1 / hz : Math.min(1 / fps, maxFrameDt);
}

/** Seconds by which a frame shows the camera late, on average. */
export function displayDelay({ mode, hz, interpolate }: Timestep): number {
  if (mode === "frame") return 0;
  return interpolate ? 1 / hz : 0.5 / hz;
}
