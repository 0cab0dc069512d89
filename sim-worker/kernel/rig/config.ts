import type { IntegratorName } from "../spring/integrators";
import type { GoalMotion } from "../spring/spring";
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
}

export interface ClockConfig {
  /** Ticks a second, or 0 for one step a frame. */
  hz: number;
  /** Seconds. A longer frame advances the rig by only this much. */
  maxFrameDt: number;
  /** Whether a frame shows a blend of the last two ticks, or the last one as it is. */
  interpolate: boolean;
}

export interface RigConfig {
  follow: FollowConfig;
  /** Metres from the followed point to the camera. */
  offset: Triple;
  /** Metres from the followed point to the spot that the camera looks at. */
  aimOffset: Triple;
  /** Vertical, in radians. */
  fov: number;
}
