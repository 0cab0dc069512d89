import { Vec3 } from "../vec3";
import { curvature } from "./curvature";
import type { Curve } from "./curve";

/** What changes at once where two segments meet, from one-sided analytic derivatives. */
export interface JointJumps {
  /** Radians between the tangents. */
  turn: number;
  /** In metres per unit of parameter: the jump in |P′|, and the size of the jump in P″. */
  speed: number;
  acceleration: number;
  /** 1/m: the size of the jump in the curvature vector. Infinity at a curved zero handle. */
  curvature: number;
  /** Metres: the scale of the two segments, against which a jump is rounding or not. */
  size: number;
}

const before = new Vec3();
const after = new Vec3();
const normal = new Vec3();

function angleBetween(a: Vec3, b: Vec3): number {
  return Math.atan2(normal.cross(a, b).length(), a.dot(b));
}

/** The jumps at the start of `segment`. On a closed curve, segment 0 follows the last. */
export function jumpsAt(curve: Curve, segment: number): JointJumps {
  const previous = (segment || curve.segmentCount) - 1;
  const gap = (): number => after.subtract(after, before).length();

  const turn = angleBetween(
    curve.segments[previous].tangent(before, 1),
    curve.segments[segment].tangent(after, 0),
  );
  const speed = Math.abs(
    curve.segments[segment].derivative(after, 0).length() -
      curve.segments[previous].derivative(before, 1).length(),
  );
  curve.segments[previous].secondDerivative(before, 1);
  curve.segments[segment].secondDerivative(after, 0);
  const acceleration = gap();
  const sharpest = Math.max(
    curvature(before, curve, previous, 1),
    curvature(after, curve, segment, 0),
  );
  return {
    turn,
    speed,
    acceleration,
    curvature: sharpest === Infinity ? Infinity : gap(),
    size: (curve.segments[previous].size() + curve.segments[segment].size()) / 2,
  };
}
