import type { Triple } from "../vec3";

export interface ShapePoint {
  position: Triple;
  /** Bézier handles, as offsets from the position. */
  in?: Triple;
  out?: Triple;
}

/** What a designer draws. */
export interface RailShape {
  kind: "polyline" | "catmull-rom" | "bezier" | "c2";
  /** A segment's knot interval is its chord to this power: 0 uniform, ½ centripetal, 1 chordal. */
  alpha: number;
  closed: boolean;
  points: readonly ShapePoint[];
}

/** Metres. Points closer than this are one point. */
const SAME_POINT = 1e-9;

/** A point of the curve: one of the shape's, or a run of repeated ones. */
export interface Knot extends ShapePoint {
  /** Its index in the shape. */
  point: number;
}

export function chordLength({ position: a }: ShapePoint, { position: b }: ShapePoint): number {
  return Math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2 + (b[2] - a[2]) ** 2);
}

/** A run of repeated points arrives by the first one's handle, and leaves by the last one's. */
export function distinctKnots({ points, closed }: RailShape): Knot[] {
  const knots: Knot[] = [];
  points.forEach((each, point) => {
    const last = knots.at(-1);
    if (last && chordLength(last, each) < SAME_POINT) last.out = each.out;
    else knots.push({ point, position: each.position, in: each.in, out: each.out });
  });
  if (closed && knots.length > 1 && chordLength(knots[0], knots[knots.length - 1]) < SAME_POINT) {
    knots[0].in = knots.pop()?.in;
  }
  return knots;
}
