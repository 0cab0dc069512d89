import type { Curve } from "../../kernel/rail/curve";
import type { Segment } from "../../kernel/rail/segment";
import { Vec3 } from "../../kernel/vec3";

/** Points tried on each segment, and Newton steps towards the nearest point on the other curve. */
const SAMPLES = 12;
const REFINEMENTS = 4;

const [sampled, gap, along] = [new Vec3(), new Vec3(), new Vec3()];

function distanceTo(segment: Segment, point: Vec3): number {
  const gapAt = (u: number): number => segment.point(gap, u).subtract(gap, point).length();
  let [nearest, u] = [Infinity, 0];
  for (let sample = 0; sample <= SAMPLES; sample++) {
    const distance = gapAt(sample / SAMPLES);
    if (distance < nearest) [nearest, u] = [distance, sample / SAMPLES];
  }
  for (let step = 0; step < REFINEMENTS; step++) {
    nearest = Math.min(nearest, gapAt(u));
    const squaredSpeed = segment.derivative(along, u).dot(along);
    u = Math.min(1, Math.max(0, u - (squaredSpeed > 0 ? gap.dot(along) / squaredSpeed : 0)));
  }
  return Math.min(nearest, gapAt(u));
}

/** Metres: the furthest that either curve strays from the other. They must share their knots. */
export function pathDistance(a: Curve, b: Curve): number {
  let furthest = 0;
  a.segments.forEach((first, index) => {
    const second = b.segments[index];
    for (let sample = 1; sample < SAMPLES; sample++) {
      const u = sample / SAMPLES;
      // The points at the same u bound the distance, which spares most of the searching.
      const bound = gap.subtract(first.point(sampled, u), second.point(gap, u)).length();
      if (bound <= furthest) continue;
      furthest = Math.max(furthest, distanceTo(second, first.point(sampled, u)));
      furthest = Math.max(furthest, distanceTo(first, second.point(sampled, u)));
    }
  });
  return furthest;
}
