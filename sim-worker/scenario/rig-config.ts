import { axisValues } from "../../presets/schema/field";
import type { Follow } from "../../presets/schema/follow";
import type { Camera } from "../../presets/schema/camera";
import type { Preset } from "../../presets/schema/preset";
import type { Timestep } from "../../presets/schema/timestep";
import type { ClockConfig, FollowLaw, RigConfig } from "../kernel/rig/config";
import { DEGREES } from "../../common/units";
import { orthographicHeight } from "./viewing";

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

export function rigConfig(settings: Camera): RigConfig {
  const { follow, heading, orbit, framing, collision, aim, lens } = settings;
  const { pivot, offset, aimOffset, lookAhead, holdHeight, deadZone, bounds } = framing;
  const isFlat = lens.projection === "orthographic";
  return {
    follow: {
      law: followLaw(follow),
      maxSpeed: follow.maxSpeed ?? Infinity,
      maxLag: follow.maxLag ?? Infinity,
      inHeadingAxes: follow.axes === "heading" && heading !== undefined,
    },
    heading: heading ?? null,
    orbit: orbit
      ? { minPitch: orbit.minPitch / DEGREES, maxPitch: orbit.maxPitch / DEGREES }
      : null,
    pivot,
    offset,
    aimOffset,
    lookAhead: lookAhead ? { ...lookAhead, time: axisValues(lookAhead.time) } : null,
    holdHeight: holdHeight ?? null,
    deadZone: deadZone ?? null,
    bounds: bounds ?? null,
    collision: collision ?? null,
    aim: aim ?? null,
    lens: {
      fov: lens.fov / DEGREES,
      widenBy: isFlat ? 0 : lens.widenBy / DEGREES,
      fullSpeed: lens.fullSpeed,
      widenTime: lens.widenTime,
      height: orthographicHeight(lens),
    },
  };
}

/** The preset with no stage but the follow and its limits, so that only they can be to blame. */
export function followOnly(preset: Preset): Preset {
  const { heading, orbit, collision, aim, framing, ...rest } = preset;
  const { lookAhead, deadZone, holdHeight, bounds, ...offsets } = framing;
  const stages = [heading, orbit, collision, aim, lookAhead, deadZone, holdHeight, bounds];
  return stages.some(Boolean) ? { ...rest, framing: offsets } : preset;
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
