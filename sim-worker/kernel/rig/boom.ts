import { Quat } from "../quat";
import { round } from "../round";
import { crossTerm, Vec3 } from "../vec3";
import type { RigConfig } from "./config";
import type { RigInput } from "./io";
import { Yaw } from "./yaw";

/** The orbit and offset stage: the camera on a rigid arm, turned about its pivot. */
export class Boom {
  /** The view before any aim spring. Its horizon is level. */
  readonly rotation = new Quat();
  /** From the followed point, in world axes. */
  readonly pivot = new Vec3();
  readonly offset = new Vec3();
  readonly aimOffset = new Vec3();
  /** Radians of the view before the player looks. */
  restPitch = 0;
  /** The player's look angles as they were applied. */
  lookYaw = 0;
  lookPitch = 0;

  private restYaw = 0;
  private turns = false;
  private orbit: RigConfig["orbit"] = null;
  /** The pivot in the resting view's level frame, and the two offsets from it in the view's own. */
  private readonly restPivot = new Vec3();
  private readonly arm = new Vec3();
  private readonly aimArm = new Vec3();
  private readonly level = new Yaw();

  configure({ pivot, offset, aimOffset, heading, orbit }: RigConfig): void {
    this.orbit = orbit;
    this.turns = heading !== null || orbit !== null;
    this.pivot.setTriple(pivot);
    this.offset.setTriple(offset);
    this.aimOffset.setTriple(aimOffset);
    const { x, y, z } = this.arm.subtract(this.aimOffset, this.offset);
    const level = round(Math.sqrt(crossTerm(x, x, -z, z)));
    this.restYaw = level > 0 ? round(Math.atan2(-x, -z)) : 0;
    this.restPitch = round(Math.atan2(y, level));
    this.rotation.setYawPitch(this.restYaw, this.restPitch);
    this.rotation.unrotate(this.arm, this.arm.subtract(this.offset, this.pivot));
    this.rotation.unrotate(this.aimArm, this.aimArm.subtract(this.aimOffset, this.pivot));
    this.readLevel().undo(this.restPivot.copy(this.pivot));
  }

  look(input: RigInput): void {
    this.lookYaw = input.lookYaw;
    this.lookPitch = input.lookPitch;
  }

  /** Swings the arm to a heading and the last look angles. */
  turn(heading: { angle: number }): void {
    const { orbit, rotation, pivot, restPitch } = this;
    if (!orbit) this.lookYaw = this.lookPitch = 0;
    if (!this.turns) return;
    let pitch = restPitch;
    if (orbit) {
      pitch = round(Math.min(Math.max(pitch + this.lookPitch, orbit.minPitch), orbit.maxPitch));
      this.lookPitch = round(pitch - restPitch);
    }
    rotation.setYawPitch(round(round(this.restYaw + heading.angle) + this.lookYaw), pitch);
    this.readLevel().apply(pivot.copy(this.restPivot));
    rotation.rotate(this.offset, this.arm).add(this.offset, pivot);
    rotation.rotate(this.aimOffset, this.aimArm).add(this.aimOffset, pivot);
  }

  /** A level view's right-hand axis gives its yaw, even when it looks straight down. */
  private readLevel(): Yaw {
    const { x, y, z, w } = this.rotation;
    this.level.cos = round(1 - 2 * crossTerm(y, y, -z, z));
    this.level.sin = 2 * crossTerm(w, y, x, z);
    return this.level;
  }
}
