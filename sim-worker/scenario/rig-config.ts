import { axisValues } from "../../presets/schema/field";
import type { Follow } from "../../presets/schema/follow";
import type { Preset } from "../../presets/schema/preset";
import type { Timestep } from "../../presets/schema/timestep";
import type { ClockConfig, FollowLaw, RigConfig } from "../kernel/rig/config";
import { DEGREES } from "../units";

export function followLaw(follow: Follow): FollowLaw {
  switch (follow.law) {
    case "spring":
      return {
        kind: "spring",
        solver: follow.solver,
        targetSampling: follow.targetSampling,
        stiffness: axisValues(follow.stiffness),
        dampingRatio: axisValues(follow.dampingRatio),
        feedForward: axisValues(follow.feedForward),
      };
    case "lerp":
      return { kind: "lerp", factor: axisValues(follow.factor) };
    case "exponential":
      return { kind: "exponential", rate: axisValues(follow.rate) };
    case "interp-to":
      return { kind: "interp-to", speed: axisValues(follow.speed), clamp: follow.clamp };
    case "smooth-damp":
      return { kind: "smooth-damp", smoothTime: axisValues(follow.smoothTime) };
  }
}

export function rigConfig({ follow, framing, lens }: Preset): RigConfig {
  return {
    follow: {
      law: followLaw(follow),
      maxSpeed: follow.maxSpeed ?? Infinity,
      maxLag: follow.maxLag ?? Infinity,
    },
    offset: framing.offset,
    aimOffset: framing.aimOffset,
    fov: lens.fov / DEGREES,
  };
}

export function clockConfig({ mode, hz, maxFrameDt, interpolate }: Timestep): ClockConfig {
  return { hz: mode === "fixed" ? hz : 0, maxFrameDt, interpolate };
}

/** Seconds in each of the rig's steps at a steady frame rate. */
export function stepLength({ mode, hz, maxFrameDt }: Timestep, fps: number): number {
  return mode === "fixed" ? 1 / hz : Math.min(1 / fps, maxFrameDt);
}

/** Seconds by which a frame shows the camera late, on average. */
export function displayDelay({ mode, hz, interpolate }: Timestep): number {
  if (mode === "frame") return 0;
  return interpolate ? 1 / hz : 0.5 / hz;
}
