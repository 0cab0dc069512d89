import { Vec3 } from "../vec3";
import type { Segment } from "./segment";

/** Radians. Two derivatives this close in direction lie on one line. */
const IN_LINE = 1e-9;

const first = new Vec3();
const second = new Vec3();

/**
 * Writes the curvature vector, in 1/m, and returns its length. Where the derivative vanishes the
 * vector is zero, and the length is its limit: 0 on a straight segment and otherwise Infinity.
 */
export function curvature(out: Vec3, segment: Segment, u: number): number {
  segment.secondDerivative(second, u);
  if (segment.vanishes(segment.derivative(first, u))) {
    segment.thirdDerivative(first);
    const isStraight =
      segment.vanishes(second) ||
      out.cross(first, second).length() <= IN_LINE * second.length() * segment.size();
    out.set(0, 0, 0);
    return isStraight ? 0 : Infinity;
  }
  const speed = first.normalize();
  out.addScaled(second, first, -second.dot(first));
  return out.scale(out, 1 / (speed * speed)).length();
}
