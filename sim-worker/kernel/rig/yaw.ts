import { round } from "../round";
import { crossTerm, type Vec3 } from "../vec3";

/** Radians. An exact about-turn always goes left, whatever its last digits are. */
const ABOUT_TURN_BIAS = 1e-4;

/** The same direction as `angle`, the short way round. */
export function shortWay(angle: number): number {
  const turns = Math.floor((angle + Math.PI - ABOUT_TURN_BIAS) / (2 * Math.PI));
  return round(angle - round(2 * Math.PI * turns));
}

/** A turn to the left about +Y. */
export class Yaw {
  cos = 1;
  sin = 0;

  apply(v: Vec3): Vec3 {
    const x = crossTerm(v.x, this.cos, v.z, -this.sin);
    v.z = crossTerm(v.z, this.cos, v.x, this.sin);
    v.x = x;
    return v;
  }

  undo(v: Vec3): Vec3 {
    const x = crossTerm(v.x, this.cos, v.z, this.sin);
    v.z = crossTerm(v.z, this.cos, v.x, -this.sin);
    v.x = x;
    return v;
  }
}
