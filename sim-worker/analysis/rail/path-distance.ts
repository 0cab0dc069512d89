import type { Curve } from "../../kernel/rail/curve";
import { Vec3 } from "../../kernel/vec3";

/** Points tried on each segment, and Newton steps towards the nearest point on the other curve. */
const SAMPLES = 12;
const REFINEMENTS = 4;

const [point, gap, along] = [new Vec3(), new Vec3(), new Vec3()];

function distanceToSegment(curve: Curve, segment: number): number {
  const gapAt = (u: number): number =>
    curve.segments[segment].point(gap, u).subtract(gap, point).length();
  let [nearest, u] = [Infinity, 0];
  for (let sample = 0; sample <= SAMPLES; sample++) {
    const distance = gapAt(sample / SAMPLES);
    if (distance < nearest) [nearest, u] = [distance, sample / SAMPLES];
  }
  for (let step = 0; step < REFINEMENTS; step++) {
    nearest = Math.min(nearest, gapAt(u));
    const squaredSpeed = curve.segments[segment].derivative(along, u).dot(along);
    u = Math.min(1, Math.max(0, u - (squaredSpeed > 0 ? gap.dot(along) / squaredSpeed : 0)));
  }
  return Math.min(nearest, gapAt(u));
}

/** Metres: the furthest that either curve strays from the other. They must share their knots. */
export function pathDistance(a: Curve, b: Curve): number {
  let furthest = 0;
  for (let segment = 0; segment < a.segmentCount; segment++) {
    for (let sample = 1; sample < SAMPLES; sample++) {
      const u = sample / SAMPLES;
      // The points at the same u bound the distance, which spares most of the searching.
      if (
        a.segments[segment]
          .point(point, u)
          .subtract(point, b.segments[segment].point(gap, u))
          .length() <= furthest
      )
        continue;
      a.segments[segment].point(point, u);
      furthest = Math.max(furthest, distanceToSegment(b, segment));
      b.segments[segment].point(point, u);
      furthest = Math.max(furthest, distanceToSegment(a, segment));
    }
  }
  return furthest;
}
