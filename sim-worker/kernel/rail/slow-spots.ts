import { bisect } from "../search";
import { Vec3 } from "../vec3";
import type { Curve } from "./curve";

const [p, q, r] = [new Vec3(), new Vec3(), new Vec3()];

function quadraticRoots(a: number, b: number, c: number): number[] {
  const discriminant = b * b - 4 * a * c;
  if (discriminant < 0) return [];
  // This form never subtracts two near-equal numbers, and copes with a = 0.
  const half = -(b + (b < 0 ? -1 : 1) * Math.sqrt(discriminant)) / 2;
  return [half / a, c / half];
}

/**
 * Each u inside a segment at which |P′| has a minimum. With `level`, height is left out, which
 * finds where the segment is closest to vertical.
 */
export function slowSpots(curve: Curve, segment: number, level = false): number[] {
  // P′ = p + q·u + r·u², so P′·P″ is a cubic, and rises through zero at each minimum.
  curve.segments[segment].derivative(p, 0);
  curve.segments[segment].secondDerivative(q, 0);
  curve.segments[segment].thirdDerivative(r).scale(r, 0.5);
  if (level) p.y = q.y = r.y = 0;
  const [c0, c1, c2, c3] = [p.dot(q), 2 * p.dot(r) + q.dot(q), 3 * q.dot(r), 2 * r.dot(r)];
  const isRising = (u: number): boolean => ((c3 * u + c2) * u + c1) * u + c0 > 0;

  const turns = quadraticRoots(3 * c3, 2 * c2, c1).filter((u) => u > 0 && u < 1);
  const edges = [0, ...turns.sort((a, b) => a - b), 1];
  return edges
    .slice(1)
    .flatMap((to, index) =>
      !isRising(edges[index]) && isRising(to) ? bisect(edges[index], to, isRising) : [],
    );
}
