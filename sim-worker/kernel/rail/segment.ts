import { round } from "../round";
import { Vec3 } from "../vec3";

/** A derivative below this share of its segment's size has no usable direction. */
const VANISHING = 1e-9;

/** sum·u + term */
export function horner(sum: number, u: number, term: number): number {
  return round(round(sum * u) + term);
}

/**
 * P(u) = start + a·u + b·u² + c·u³, for u from 0 to 1. Only `start` depends on where the segment
 * is, so its shape and length are as good far out as at the origin.
 */
export class Segment {
  private readonly start = new Vec3();
  private readonly a = new Vec3();
  private readonly b = new Vec3();
  private readonly c = new Vec3();
  /** P′(1) as it was given, so that a zero handle gives exactly zero. */
  private readonly arriving = new Vec3();

  /** One axis, in Hermite form. The derivatives are in metres per unit of u. */
  setAxis(
    axis: "x" | "y" | "z",
    start: number,
    chord: number,
    leaving: number,
    arriving: number,
  ): void {
    const [early, late] = [leaving - chord, arriving - chord];
    if (!Number.isFinite(start + early + late))
      throw new RangeError("A rail's coordinates must be finite");
    this.start[axis] = round(start);
    this.a[axis] = round(leaving);
    this.b[axis] = round(-2 * early - late);
    this.c[axis] = round(early + late);
    this.arriving[axis] = round(arriving);
  }

  point(out: Vec3, u: number): Vec3 {
    const { start, a, b, c } = this;
    out.x = horner(horner(horner(c.x, u, b.x), u, a.x), u, start.x);
    out.y = horner(horner(horner(c.y, u, b.y), u, a.y), u, start.y);
    out.z = horner(horner(horner(c.z, u, b.z), u, a.z), u, start.z);
    return out;
  }

  derivative(out: Vec3, u: number): Vec3 {
    if (u === 1) return out.copy(this.arriving);
    return out
      .scale(this.c, round(3 * u))
      .addScaled(out, this.b, 2)
      .addScaled(this.a, out, u);
  }

  secondDerivative(out: Vec3, u: number): Vec3 {
    return out.scale(this.c, round(6 * u)).addScaled(out, this.b, 2);
  }

  thirdDerivative(out: Vec3): Vec3 {
    return out.scale(this.c, 6);
  }

  /** |P′|, always in doubles: tables are built with it. */
  speed(u: number): number {
    const { a, b, c } = this;
    const x = (3 * c.x * u + 2 * b.x) * u + a.x;
    const y = (3 * c.y * u + 2 * b.y) * u + a.y;
    const z = (3 * c.z * u + 2 * b.z) * u + a.z;
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** P′·P″, which is half the rate at which speed² changes. Also in doubles. */
  speedTrend(u: number): number {
    const { a, b, c } = this;
    const x = 3 * c.x * u + b.x;
    const y = 3 * c.y * u + b.y;
    const z = 3 * c.z * u + b.z;
    return 2 * (((x + b.x) * u + a.x) * x + ((y + b.y) * u + a.y) * y + ((z + b.z) * u + a.z) * z);
  }

  /** Metres, roughly: the scale against which its derivatives are small or not. */
  size(): number {
    return (this.speed(0) + 4 * this.speed(0.4) + this.speed(1)) / 6;
  }

  vanishes(derivative: Vec3): boolean {
    return derivative.length() <= VANISHING * this.size();
  }

  /**
   * The unit tangent. Where the derivative vanishes it is the limit: the way in which the curve
   * leaves at u = 0, and anywhere else the way in which it was last going.
   */
  tangent(out: Vec3, u: number): Vec3 {
    if (this.vanishes(this.derivative(out, u))) {
      this.secondDerivative(out, u).scale(out, u === 0 ? 1 : -1);
      if (this.vanishes(out)) this.thirdDerivative(out);
    }
    out.normalize();
    return out;
  }
}
