import { round } from "./round";
import type { Vec3 } from "./vec3";

/** A rotation as a unit quaternion. */
export class Quat {
  x = 0;
  y = 0;
  z = 0;
  w = 1;

  set(x: number, y: number, z: number, w: number): this {
    this.x = round(x);
    this.y = round(y);
    this.z = round(z);
    this.w = round(w);
    return this;
  }

  copy(from: Quat): this {
    return this.set(from.x, from.y, from.z, from.w);
  }

  /** Radians. Yaw turns left about +Y, then pitch looks up; the horizon stays level. */
  setYawPitch(yaw: number, pitch: number): this {
    const sinYaw = round(Math.sin(yaw / 2));
    const cosYaw = round(Math.cos(yaw / 2));
    const sinPitch = round(Math.sin(pitch / 2));
    const cosPitch = round(Math.cos(pitch / 2));
    return this.set(cosYaw * sinPitch, sinYaw * cosPitch, -sinYaw * sinPitch, cosYaw * cosPitch);
  }

  /** Points −Z along `direction`. Straight down, or with no direction, −Z is the top of the view. */
  setLookAlong(direction: Vec3): this {
    const { x, y, z } = direction;
    const level = round(Math.sqrt(round(round(x * x) + round(z * z))));
    const yaw = level > 0 ? round(Math.atan2(-x, -z)) : 0;
    return this.setYawPitch(yaw, round(Math.atan2(y, level)));
  }

  /** Writes `v`, turned by this rotation, to `out`, which may be `v`. */
  rotate(out: Vec3, v: Vec3): Vec3 {
    return turn(out, v, this.x, this.y, this.z, this.w);
  }

  unrotate(out: Vec3, v: Vec3): Vec3 {
    return turn(out, v, -this.x, -this.y, -this.z, this.w);
  }
}

/** a·b − c·d */
function crossTerm(a: number, b: number, c: number, d: number): number {
  return round(round(a * b) - round(c * d));
}

function turn(out: Vec3, v: Vec3, x: number, y: number, z: number, w: number): Vec3 {
  const tx = 2 * crossTerm(y, v.z, z, v.y);
  const ty = 2 * crossTerm(z, v.x, x, v.z);
  const tz = 2 * crossTerm(x, v.y, y, v.x);
  return out.set(
    round(v.x + round(w * tx)) + crossTerm(y, tz, z, ty),
    round(v.y + round(w * ty)) + crossTerm(z, tx, x, tz),
    round(v.z + round(w * tz)) + crossTerm(x, ty, y, tx),
  );
}
