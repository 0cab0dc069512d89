import type { Triple } from "../../../presets/schema/field";
import type { Rail, RailPoint } from "../../../presets/schema/rail";
import { MAX_COORDINATE } from "../../../common/limits";

export const ZERO: Triple = [0, 0, 0];

export type Part = "position" | "in" | "out";

/** a·p + b·q, kept to a micrometre so that files stay readable. */
export function combine(p: Triple, a: number, q: Triple = ZERO, b = 0): Triple {
  return p.map((value, axis) => {
    const sum = Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, a * value + b * q[axis]));
    return Number(sum.toFixed(6)) + 0;
  }) as Triple;
}

/** Handles within about a degree of one line count as aligned. */
const ALIGNED = 0.9998;

/** `point` with one part at `place`, in the world. An aligned handle takes the other round with it. */
export function withPartAt(
  point: RailPoint,
  part: Part,
  place: Triple,
  keepsAligned: boolean,
): RailPoint {
  if (part === "position") return { ...point, position: combine(place, 1) };
  const handle = combine(place, 1, point.position, -1);
  const otherPart = part === "in" ? "out" : "in";
  const [was, other] = [point[part] ?? ZERO, point[otherPart] ?? ZERO];
  const opposition = -was.reduce((sum, value, axis) => sum + value * other[axis], 0);
  const [length, otherLength] = [Math.hypot(...handle), Math.hypot(...other)];
  const follows =
    keepsAligned && length > 0 && opposition > ALIGNED * Math.hypot(...was) * otherLength;
  return {
    ...point,
    [part]: handle,
    ...(follows && { [otherPart]: combine(handle, -otherLength / length) }),
  };
}

/** Adds a point at `u` of the segment whose Bézier handles are given. A Bézier keeps its shape. */
export function splitSegment(
  rail: Rail,
  after: number,
  u: number,
  out: Triple,
  into: Triple,
): void {
  const [from, to] = [rail.points[after], rail.points[(after + 1) % rail.points.length]];
  const between = (a: Triple, b: Triple): Triple => combine(a, 1 - u, b, u);
  // De Casteljau's construction.
  const [p1, p2] = [combine(from.position, 1, out, 1), combine(to.position, 1, into, 1)];
  const middle = between(p1, p2);
  const [left, right] = [
    between(between(from.position, p1), middle),
    between(middle, between(p2, to.position)),
  ];
  const point: RailPoint = { position: between(left, right) };
  if (from.roll || to.roll) point.roll = (from.roll ?? 0) * (1 - u) + (to.roll ?? 0) * u;
  if (rail.kind === "bezier") {
    from.out = combine(out, u);
    to.in = combine(into, 1 - u);
    point.in = combine(left, 1, point.position, -1);
    point.out = combine(right, 1, point.position, -1);
  }
  rail.points.splice(after + 1, 0, point);
}

/** Adds a last point: at `place`, or else one more chord on. */
export function extend(rail: Rail, place?: Triple): void {
  const [before, last] = rail.points.slice(-2);
  const position = place ? combine(place, 1) : combine(last.position, 2, before.position, -1);
  const point: RailPoint = { position };
  if (rail.kind === "bezier") {
    point.out = combine(position, 1 / 3, last.position, -1 / 3);
    point.in = combine(point.out, -1);
    if (!last.out?.some(Boolean)) last.out = combine(last.in ?? ZERO, -1);
  }
  rail.points.push(point);
}
