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

/** The jumps at the start of segment `index`. On a closed curve, segment 0 follows the last. */
export function jumpsAt(curve: Curve, index: number): JointJumps {
  const previous = curve.segments[(index || curve.segmentCount) - 1];
  const next = curve.segments[index];
  const gap = (): number => after.subtract(after, before).length();

  const turn = angleBetween(previous.tangent(before, 1), next.tangent(after, 0));
  const speed = Math.abs(
    next.derivative(after, 0).length() - previous.derivative(before, 1).length(),
  );
  previous.secondDerivative(before, 1);
  next.secondDerivative(after, 0);
  const acceleration = gap();
  const sharpest = Math.max(curvature(before, previous, 1), curvature(after, next, 0));
  return {
    turn,
    speed,
    acceleration,
    curvature: sharpest === Infinity ? Infinity : gap(),
    size: (previous.size() + next.size()) / 2,
  };
}
