import { Segment } from "./segment";
import { chordLength, distinctKnots, type Knot, type RailShape } from "./shape";
import { axisSegments } from "./tangents";

/** Any kind of rail, as cubic segments. Segment n starts at knot n. */
export class Curve {
  readonly knots: readonly Knot[];
  readonly closed: boolean;
  readonly segmentCount: number;
  readonly segments: readonly Segment[];

  constructor(shape: RailShape) {
    const knots = (this.knots = distinctKnots(shape));
    if (knots.length < 2) throw new RangeError("A rail needs at least two different points");
    this.closed = shape.closed;
    this.segmentCount = shape.closed ? knots.length : knots.length - 1;
    const spans = new Float64Array(this.segmentCount).map(
      (_, at) => chordLength(knots[at], knots[(at + 1) % knots.length]) ** shape.alpha,
    );
    this.segments = Array.from(spans, () => new Segment());
    for (const axis of [0, 1, 2]) {
      const { chords, leaving, arriving } = axisSegments(shape, knots, spans, axis);
      this.segments.forEach((segment, at) => {
        segment.setAxis(axis, knots[at].position[axis], chords[at], leaving[at], arriving[at]);
      });
    }
  }
}
