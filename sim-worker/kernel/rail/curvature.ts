import { Vec3 } from "../vec3";
import type { Curve } from "./curve";

/** Radians. Two derivatives this close in direction lie on one line. */
const IN_LINE = 1e-9;

const first = new Vec3();
const second = new Vec3();

/**
 * Writes the curvature vector, in 1/m, and returns its length. Where the derivative vanishes the
 * vector is zero, and the length is its limit: 0 on a straight segment and otherwise Infinity.
 */
export function curvature(out: Vec3, curve: Curve, segment: number, u: number): number {
  curve.secondDerivative(second, segment, u);
  if (curve.vanishes(curve.derivative(first, segment, u), segment)) {
    curve.thirdDerivative(first, segment);
    const isStraight =
      curve.vanishes(second, segment) ||
      out.cross(first, second).length() <= IN_LINE * second.length() * curve.size(segment);
    out.set(0, 0, 0);
    return isStraight ? 0 : Infinity;
  }
  const speed = first.normalize();
  out.addScaled(second, first, -second.dot(first));
  return out.scale(out, 1 / (speed * speed)).length();
}
