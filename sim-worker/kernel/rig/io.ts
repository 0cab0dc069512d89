import { Quat } from "../quat";
import { Vec3 } from "../vec3";

/** All that the game tells the rig. Right-handed, Y up, metres, seconds and radians. */
export class RigInput {
  readonly position = new Vec3();
  readonly rotation = new Quat();
  /** `null` when the game does not know it. */
  velocity: Vec3 | null = null;
  grounded = true;
  /** The player's look angles. */
  lookYaw = 0;
  lookPitch = 0;
}

export class Lens {
  /** Vertical, in radians. */
  fov = 1;
}

/** All that the rig tells the game. The camera looks along its own −Z. */
export class RigPose {
  readonly position = new Vec3();
  readonly rotation = new Quat();
  readonly lens = new Lens();
  /** The followed point, which is where the camera would be with no offset, and its velocity. */
  readonly followed = new Vec3();
  readonly velocity = new Vec3();
}
