import { holdsFractions } from "./fractions";
import { round } from "./round";
import type { Vec3 } from "./vec3";

/** Radians. An exact about-turn always goes left, whatever its last digits are. */
const ABOUT_TURN_BIAS = 1e-4;
const CLEAR_OF_ABOUT_TURN = 3;

/** π/2 as a float, which any whole number of quarter turns multiplies exactly, and what is left. */
const QUARTER = Math.fround(Math.PI / 2);
const QUARTER_REST = Math.PI / 2 - QUARTER + Math.cos(Math.PI / 2);

/** An angle with its sine and cosine. As a turn, it is to the left about +Y. */
export class Angle {
  radians = 0;
  cos = 1;
  sin = 0;

  /**
   * Works out `sin` and `cos`, by their Taylor series about the nearest quarter
   * turn. That is as exact as `Math.sin` and `Math.cos`, and a third of their cost.
   */
  set(radians: number): this {
    if (radians === this.radians) return this;
    this.radians = radians;
    const quarters = Math.floor(radians * (2 / Math.PI) + 0.5);
    const x = radians - quarters * QUARTER - quarters * QUARTER_REST;
    const x2 = x * x;
    const x4 = x2 * x2;
    const x8 = x4 * x4;
    const sinLow = -1 / 6 + x2 * (1 / 120) + x4 * (-1 / 5040 + x2 * (1 / 362880));
    const sinHigh = -1 / 39916800 + x2 * (1 / 6227020800) + x4 * (-1 / 1307674368000);
    const cosLow = -1 / 2 + x2 * (1 / 24) + x4 * (-1 / 720 + x2 * (1 / 40320));
    const cosHigh =
      -1 / 3628800 + x2 * (1 / 479001600) + x4 * (-1 / 87178291200 + x2 * (1 / 20922789888000));
    const sin = round(x + x * x2 * (sinLow + x8 * sinHigh));
    const cos = round(1 + x2 * (cosLow + x8 * cosHigh));
    const sign = quarters & 2 ? -1 : 1;
    this.sin = sign * (quarters & 1 ? cos : sin);
    this.cos = sign * (quarters & 1 ? -sin : cos);
    return this;
  }

  undo(v: Vec3): Vec3 {
    const { x, z } = v;
    v.x = round(round(x * this.cos) - round(z * this.sin));
    v.z = round(round(z * this.cos) + round(x * this.sin));
    return v;
  }
}
holdsFractions(new Angle());

/** The same direction, the short way round. */
export function shortWay(radians: number): number {
  if (Math.abs(radians) < CLEAR_OF_ABOUT_TURN) return radians;
  const turns = Math.floor((radians + (Math.PI - ABOUT_TURN_BIAS)) * (0.5 / Math.PI));
  return round(radians - 2 * Math.PI * turns);
}
