import type { IntegratorName } from "../spring/integrators";
import type { GoalMotion, Spring } from "../spring/spring";
import type { Triple } from "../vec3";

/** How the camera is drawn to its goal. A `Triple` holds one value for each axis. */
export type FollowLaw =
  | {
      kind: "spring";
      solver: "exact" | IntegratorName;
      targetSampling: GoalMotion["targetSampling"];
      stiffness: Triple;
      dampingRatio: Triple;
      feedForward: Triple;
    }
  | { kind: "lerp"; factor: Triple }
  | { kind: "exponential"; rate: Triple }
  | { kind: "interp-to"; speed: Triple; clamp: boolean }
  | { kind: "smooth-damp"; smoothTime: Triple };

export interface FollowConfig {
  law: FollowLaw;
  /** m/s, or Infinity. Bounds both the velocity and the distance moved in a step. */
  maxSpeed: number;
  /** Metres, or Infinity. Wins over `maxSpeed`. */
  maxLag: number;
  /** Whether values for each axis apply in the heading's frame, and not the world's. */
  inHeadingAxes: boolean;
}

export interface ClockConfig {
  /** Ticks a second, or 0 for one step a frame. */
  hz: number;
  /** Seconds. A longer frame advances the rig by only this much. */
  maxFrameDt: number;
  /** Whether a frame shows a blend of the last two ticks, or the last one as it is. */
  interpolate: boolean;
}

export interface HeadingConfig extends Spring {
  source: "facing" | "velocity";
  /** m/s over the ground, below which a velocity gives no heading. */
  minSpeed: number;
}

/** Lengths are in metres and times in seconds. */
export interface GoalConfig {
  lookAhead: { time: Triple; smoothing: number; maxDistance: number } | null;
  holdHeight: { rise: number; fall: number } | null;
  deadZone: { min: Triple; max: Triple } | null;
}

export interface BoundsConfig {
  keep: "view" | "camera";
  min: Triple;
  max: Triple;
}

export interface CollisionConfig {
  radius: number;
  margin: number;
  pullInTime: number;
  easeOutTime: number;
}

export interface LensConfig {
  /** Vertical, in radians, and what is added to it at `fullSpeed`. */
  fov: number;
  widenBy: number;
  fullSpeed: number;
  widenTime: number;
  /** Metres that an orthographic view is high, or 0 for a perspective lens. */
  height: number;
}

/** A stage that is `null` is off. */
export interface RigConfig extends GoalConfig {
  follow: FollowConfig;
  heading: HeadingConfig | null;
  /** Limits on the view's own pitch, in radians. */
  orbit: { minPitch: number; maxPitch: number } | null;
  /** Metres from the followed point: to the pivot, the camera, and the spot that it looks at. */
  pivot: Triple;
  offset: Triple;
  aimOffset: Triple;
  bounds: BoundsConfig | null;
  collision: CollisionConfig | null;
  aim: Spring | null;
  lens: LensConfig;
}
