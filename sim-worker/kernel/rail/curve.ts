import { round } from "../round";
import type { Vec3 } from "../vec3";
import { chordLength, distinctKnots, type Knot, type RailShape } from "./shape";
import { axisSegments } from "./tangents";

/** Numbers kept for each segment: x, y and z of start, a, b and c, then of the end derivative. */
const STRIDE = 15;
const [A, B, C, END] = [3, 6, 9, 12];

/** A derivative below this share of its segment's size has no usable direction. */
const VANISHING = 1e-9;

function cubic(data: Float64Array, at: number, u: number): number {
  const high = round(round(data[at + C] * u) + data[at + B]);
  return data[at] + round(round(round(high * u) + data[at + A]) * u);
}

function slope(data: Float64Array, at: number, u: number): number {
  return round(round(round(3 * data[at + C] * u) + 2 * data[at + B]) * u) + data[at + A];
}

/**
 * Every kind of rail as cubic segments, P(u) = start + a·u + b·u² + c·u³ for u from 0 to 1. Only
 * `start` depends on where the rail is, so shapes and lengths are as good far out as at the origin.
 */
export class Curve {
  readonly knots: readonly Knot[];
  readonly closed: boolean;
  readonly segmentCount: number;
  private readonly data: Float64Array;

  constructor(shape: RailShape) {
    const knots = (this.knots = distinctKnots(shape));
    if (knots.length < 2) throw new RangeError("A rail needs at least two different points");
    this.closed = shape.closed;
    this.segmentCount = shape.closed ? knots.length : knots.length - 1;
    const spans = new Float64Array(this.segmentCount).map(
      (_, at) => chordLength(knots[at], knots[(at + 1) % knots.length]) ** shape.alpha,
    );
    const data = (this.data = new Float64Array(STRIDE * this.segmentCount));
    for (let axis = 0; axis < 3; axis++) {
      const { chords, leaving, arriving } = axisSegments(shape, knots, spans, axis);
      for (let segment = 0; segment < spans.length; segment++) {
        const at = STRIDE * segment + axis;
        const early = leaving[segment] - chords[segment];
        const late = arriving[segment] - chords[segment];
        data[at] = round(knots[segment].position[axis]);
        data[at + A] = round(leaving[segment]);
        data[at + B] = round(-2 * early - late);
        data[at + C] = round(early + late);
        data[at + END] = round(arriving[segment]);
      }
    }
    if (!data.every(Number.isFinite)) throw new RangeError("A rail's coordinates must be finite");
  }

  point(out: Vec3, segment: number, u: number): Vec3 {
    const { data } = this;
    const at = STRIDE * segment;
    return out.set(cubic(data, at, u), cubic(data, at + 1, u), cubic(data, at + 2, u));
  }

  /** dP/du. At the end it is the stored one, so that a zero handle gives exactly zero. */
  derivative(out: Vec3, segment: number, u: number): Vec3 {
    const { data } = this;
    const at = STRIDE * segment;
    if (u === 1) return out.set(data[at + END], data[at + END + 1], data[at + END + 2]);
    return out.set(slope(data, at, u), slope(data, at + 1, u), slope(data, at + 2, u));
  }

  secondDerivative(out: Vec3, segment: number, u: number): Vec3 {
    const { data } = this;
    const b = STRIDE * segment + B;
    const c = STRIDE * segment + C;
    return out.set(
      2 * data[b] + 6 * data[c] * u,
      2 * data[b + 1] + 6 * data[c + 1] * u,
      2 * data[b + 2] + 6 * data[c + 2] * u,
    );
  }

  thirdDerivative(out: Vec3, segment: number): Vec3 {
    const { data } = this;
    const c = STRIDE * segment + C;
    return out.set(6 * data[c], 6 * data[c + 1], 6 * data[c + 2]);
  }

  /** |dP/du|, always in doubles: tables are built with it. */
  speed(segment: number, u: number): number {
    const { data } = this;
    const at = STRIDE * segment;
    const x = (3 * data[at + C] * u + 2 * data[at + B]) * u + data[at + A];
    const y = (3 * data[at + C + 1] * u + 2 * data[at + B + 1]) * u + data[at + A + 1];
    const z = (3 * data[at + C + 2] * u + 2 * data[at + B + 2]) * u + data[at + A + 2];
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** P′·P″, which is half the rate at which speed² changes. Also in doubles. */
  speedTrend(segment: number, u: number): number {
    const { data } = this;
    let sum = 0;
    for (let at = STRIDE * segment, end = at + 3; at < end; at++) {
      const bend = 3 * data[at + C] * u + data[at + B];
      sum += ((bend + data[at + B]) * u + data[at + A]) * 2 * bend;
    }
    return sum;
  }

  /** Metres, roughly: the scale against which a segment's derivatives are small or not. */
  size(segment: number): number {
    return (this.speed(segment, 0) + 4 * this.speed(segment, 0.4) + this.speed(segment, 1)) / 6;
  }

  vanishes(derivative: Vec3, segment: number): boolean {
    return derivative.length() <= VANISHING * this.size(segment);
  }

  /**
   * The unit tangent. Where the derivative vanishes it is the limit: the way in which the curve
   * leaves at u = 0, and anywhere else the way in which it was last going.
   */
  tangent(out: Vec3, segment: number, u: number): Vec3 {
    if (this.vanishes(this.derivative(out, segment, u), segment)) {
      this.secondDerivative(out, segment, u).scale(out, u === 0 ? 1 : -1);
      if (this.vanishes(out, segment)) this.thirdDerivative(out, segment);
    }
    out.normalize();
    return out;
  }
}
