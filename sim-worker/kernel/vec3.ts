import { holdsFractions } from "./fractions";
import { round } from "./round";

export type Triple = readonly [number, number, number];

export const AXES = ["x", "y", "z"] as const;

/** A class, so that V8 keeps its fields as raw doubles and writes to them without allocating. */
export class Vec3 {
  x = 0;
  y = 0;
  z = 0;

  set(x: number, y: number, z: number): this {
    this.x = round(x);
    this.y = round(y);
    this.z = round(z);
    return this;
  }

  copy(from: { x: number; y: number; z: number }): this {
    this.x = round(from.x);
    this.y = round(from.y);
    this.z = round(from.z);
    return this;
  }

  setTriple(from: Triple): this {
    return this.set(from[0], from[1], from[2]);
  }

  toTriple(): [number, number, number] {
    return [this.x, this.y, this.z];
  }

  add(a: Vec3, b: Vec3): this {
    this.x = round(a.x + b.x);
    this.y = round(a.y + b.y);
    this.z = round(a.z + b.z);
    return this;
  }

  subtract(a: Vec3, b: Vec3): this {
    this.x = round(a.x - b.x);
    this.y = round(a.y - b.y);
    this.z = round(a.z - b.z);
    return this;
  }

  /** Axis by axis. */
  multiply(a: Vec3, b: Vec3): this {
    this.x = round(a.x * b.x);
    this.y = round(a.y * b.y);
    this.z = round(a.z * b.z);
    return this;
  }

  scale(a: Vec3, factor: number): this {
    this.x = round(a.x * factor);
    this.y = round(a.y * factor);
    this.z = round(a.z * factor);
    return this;
  }

  /** a + b·factor */
  addScaled(a: Vec3, b: Vec3, factor: number): this {
    this.x = round(a.x + round(b.x * factor));
    this.y = round(a.y + round(b.y * factor));
    this.z = round(a.z + round(b.z * factor));
    return this;
  }

  lerp(a: Vec3, b: Vec3, share: number): this {
    this.x = round(a.x + round(round(b.x - a.x) * share));
    this.y = round(a.y + round(round(b.y - a.y) * share));
    this.z = round(a.z + round(round(b.z - a.z) * share));
    return this;
  }

  /** On each axis, down to `other` if that is less. */
  lower(other: Vec3): this {
    if (other.x < this.x) this.x = other.x;
    if (other.y < this.y) this.y = other.y;
    if (other.z < this.z) this.z = other.z;
    return this;
  }

  raise(other: Vec3): this {
    if (other.x > this.x) this.x = other.x;
    if (other.y > this.y) this.y = other.y;
    if (other.z > this.z) this.z = other.z;
    return this;
  }

  clamp(min: Vec3, max: Vec3): this {
    return this.raise(min).lower(max);
  }

  /** Takes away the part that lies along the unit vector `normal`. */
  flatten(normal: Vec3): this {
    const along = round(this.x * normal.x + this.y * normal.y + this.z * normal.z);
    this.x = round(this.x - round(normal.x * along));
    this.y = round(this.y - round(normal.y * along));
    this.z = round(this.z - round(normal.z * along));
    return this;
  }

  dot(other: Vec3): number {
    const inPlane = round(round(this.x * other.x) + round(this.y * other.y));
    return round(inPlane + round(this.z * other.z));
  }

  length(): number {
    return round(Math.sqrt(this.dot(this)));
  }

  cross(a: Vec3, b: Vec3): this {
    return this.set(
      crossTerm(a.y, b.z, a.z, b.y),
      crossTerm(a.z, b.x, a.x, b.z),
      crossTerm(a.x, b.y, a.y, b.x),
    );
  }

  /** Scales to length 1, unless it has none. Returns the length that it had. */
  normalize(): number {
    const length = this.length();
    if (length > 0) this.set(this.x / length, this.y / length, this.z / length);
    return length;
  }

  isFinite(): boolean {
    return Number.isFinite(this.x) && Number.isFinite(this.y) && Number.isFinite(this.z);
  }
}
holdsFractions(new Vec3());

/** a·b − c·d */
export function crossTerm(a: number, b: number, c: number, d: number): number {
  return round(round(a * b) - round(c * d));
}

export function lerp(from: number, to: number, share: number): number {
  return round(from + round(round(to - from) * share));
}
