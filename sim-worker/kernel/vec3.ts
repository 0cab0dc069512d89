import { round } from "./round";

export type Triple = readonly [number, number, number];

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

  copy(from: Vec3): this {
    return this.set(from.x, from.y, from.z);
  }

  setTriple(from: Triple): this {
    return this.set(from[0], from[1], from[2]);
  }

  toTriple(): [number, number, number] {
    return [this.x, this.y, this.z];
  }

  add(a: Vec3, b: Vec3): this {
    return this.set(a.x + b.x, a.y + b.y, a.z + b.z);
  }

  subtract(a: Vec3, b: Vec3): this {
    return this.set(a.x - b.x, a.y - b.y, a.z - b.z);
  }

  scale(a: Vec3, factor: number): this {
    return this.set(a.x * factor, a.y * factor, a.z * factor);
  }

  /** a + b·factor */
  addScaled(a: Vec3, b: Vec3, factor: number): this {
    return this.set(
      a.x + round(b.x * factor),
      a.y + round(b.y * factor),
      a.z + round(b.z * factor),
    );
  }

  lerp(a: Vec3, b: Vec3, share: number): this {
    return this.set(lerp(a.x, b.x, share), lerp(a.y, b.y, share), lerp(a.z, b.z, share));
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

/** a·b − c·d */
export function crossTerm(a: number, b: number, c: number, d: number): number {
  return round(round(a * b) - round(c * d));
}

export function lerp(from: number, to: number, share: number): number {
  return round(from + round(round(to - from) * share));
}
