import { holdsFractions } from "../fractions";
import { lerp, Vec3 } from "../vec3";

/** A number as it was on the last two ticks. */
export class NumberTicks {
  earlier = 0;
  latest = 0;

  push(value: number): void {
    this.earlier = this.latest;
    this.latest = value;
  }

  hold(value: number): void {
    this.earlier = this.latest = value;
  }

  at(blend: number): number {
    return blend === 1 ? this.latest : lerp(this.earlier, this.latest, blend);
  }
}
holdsFractions(new NumberTicks());

/** A vector as it was on the last two ticks. */
export class VectorTicks {
  private earlier = new Vec3();
  private latest = new Vec3();

  push(value: Vec3): void {
    const spare = this.earlier;
    this.earlier = this.latest;
    this.latest = spare.copy(value);
  }

  moveBy(move: Vec3): void {
    this.earlier.add(this.earlier, move);
    this.latest.add(this.latest, move);
  }

  at(out: Vec3, blend: number): Vec3 {
    return out.lerp(blend === 1 ? this.latest : this.earlier, this.latest, blend);
  }
}
