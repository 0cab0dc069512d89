import type { ClockConfig, FollowLaw, RigConfig } from "../kernel/rig/config";
import type { ExportedPreset } from "./exported-preset";

export const RADIANS_PER_DEGREE = Math.PI / 180;

function ifEnabled<Stage extends { enabled: boolean }>(stage: Stage): Stage | null {
  return stage.enabled ? stage : null;
}

export function readClock({ timestep }: ExportedPreset): ClockConfig {
  const { mode, hz, maxFrameDt, interpolate } = timestep;
  return { hz: mode === "fixed" ? hz : 0, maxFrameDt, interpolate };
}

export function readRig(preset: ExportedPreset): RigConfig {
  const { follow, heading, orbit, framing, collision, aim, lens } = preset;
  const isFlat = lens.projection === "orthographic";
  return {
    follow: {
      law: { ...follow, kind: follow.law } as FollowLaw,
      maxSpeed: follow.hasMaxSpeed ? follow.maxSpeed : Infinity,
      maxLag: follow.hasMaxLag ? follow.maxLag : Infinity,
      inHeadingAxes: follow.axes === "heading" && heading.enabled,
    },
    heading: ifEnabled(heading),
    orbit: orbit.enabled
      ? {
          minPitch: orbit.minPitch * RADIANS_PER_DEGREE,
          maxPitch: orbit.maxPitch * RADIANS_PER_DEGREE,
        }
      : null,
    pivot: framing.pivot,
    offset: framing.offset,
    aimOffset: framing.aimOffset,
    lookAhead: ifEnabled(framing.lookAhead),
    holdHeight: ifEnabled(framing.holdHeight),
    deadZone: ifEnabled(framing.deadZone),
    bounds: ifEnabled(framing.bounds),
    collision: ifEnabled(collision),
    aim: ifEnabled(aim),
    lens: {
      fov: lens.fov * RADIANS_PER_DEGREE,
      widenBy: isFlat ? 0 : lens.widenBy * RADIANS_PER_DEGREE,
      fullSpeed: lens.fullSpeed,
      widenTime: lens.widenTime,
      height: isFlat ? lens.designHeight / lens.pixelsPerMetre : 0,
    },
  };
}
