import { holdsFractions } from "../fractions";
import { Quat } from "../quat";
import { round } from "../round";
import { crossTerm, Vec3 } from "../vec3";
import type { RigConfig } from "./config";
import type { RigInput } from "./io";
import { Angle } from "../angle";

/** Metres. A shorter line has no direction. */
export const NO_LENGTH = 1e-6;

/** The orbit and offset stage: the camera on a rigid arm, turned about its pivot. */
export class Boom {
  /** The view before any aim spring. Its horizon is level. */
  readonly rotation = new Quat();
  /** From the followed point, in world axes. */
  readonly pivot = new Vec3();
  readonly offset = new Vec3();
  readonly aimOffset = new Vec3();
  /** Metres from the pivot to the camera, and 1 ÷ that. Both are 0 if it has no length. */
  length = 0;
  perLength = 0;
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
  private readonly halfYaw = new Angle();
  private readonly halfPitch = new Angle();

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
    this.length = this.arm.length() < NO_LENGTH ? 0 : this.arm.length();
    this.perLength = this.length > 0 ? round(1 / this.length) : 0;
    const yaw = new Angle();
    yaw.radians = this.restYaw;
    yaw.resolve().undo(this.restPivot.copy(this.pivot));
  }

  look(input: RigInput): void {
    this.lookYaw = input.lookYaw;
    this.lookPitch = input.lookPitch;
  }

  /** Swings the arm to a heading and the last look angles. */
  turn(heading: { angle: number }): void {
    const { orbit, rotation, pivot, restPitch } = this;
    if (orbit === null) this.lookYaw = this.lookPitch = 0;
    if (!this.turns) return;
    let pitch = restPitch;
    if (orbit !== null) {
      pitch = round(Math.min(Math.max(pitch + this.lookPitch, orbit.minPitch), orbit.maxPitch));
      this.lookPitch = round(pitch - restPitch);
    }
    const { halfYaw, halfPitch, arm, aimArm, restPivot, offset, aimOffset } = this;
    halfYaw.radians = round(round(this.restYaw + heading.angle) + this.lookYaw) / 2;
    // A frame's pitch is nearly always that of the tick before it.
    if (halfPitch.radians !== pitch / 2) {
      halfPitch.radians = pitch / 2;
      halfPitch.resolve();
    }
    const { sin: a, cos: b } = halfYaw.resolve();
    const { sin: c, cos: d } = halfPitch;
    rotation.x = round(b * c);
    rotation.y = round(a * d);
    rotation.z = round(-a * c);
    rotation.w = round(b * d);

    // Each arm is pitched, set on the pivot, and then turned with it.
    const sinYaw = 2 * a * b;
    const cosYaw = 1 - 2 * a * a;
    const sinPitch = 2 * c * d;
    const cosPitch = 1 - 2 * c * c;
    const { x, y, z } = restPivot;
    pivot.x = round(x * cosYaw + z * sinYaw);
    pivot.z = round(z * cosYaw - x * sinYaw);
    const back = z + arm.y * sinPitch + arm.z * cosPitch;
    offset.x = round((x + arm.x) * cosYaw + back * sinYaw);
    offset.y = round(y + arm.y * cosPitch - arm.z * sinPitch);
    offset.z = round(back * cosYaw - (x + arm.x) * sinYaw);
    const aimBack = z + aimArm.y * sinPitch + aimArm.z * cosPitch;
    aimOffset.x = round((x + aimArm.x) * cosYaw + aimBack * sinYaw);
    aimOffset.y = round(y + aimArm.y * cosPitch - aimArm.z * sinPitch);
    aimOffset.z = round(aimBack * cosYaw - (x + aimArm.x) * sinYaw);
  }
}
holdsFractions(new Boom());
