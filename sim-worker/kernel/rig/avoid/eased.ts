import { round } from "../../round";
import type { StepCoefficients } from "../../spring/step-coefficients";
import { TurnSpring } from "../easing";

/** A critical spring is within 2% after this many radians of its phase. */
const PHASE_TO_SETTLE = 5.834;

export function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, -most), most);
}

export function settlingIn(time: number): TurnSpring {
  return new TurnSpring({
    stiffness: (PHASE_TO_SETTLE / Math.max(time, 0.01)) ** 2,
    dampingRatio: 1,
  });
}

/** A number on a spring, whose acceleration is capped so that it can never pop. */
export class Eased {
  value = 0;
  rate = 0;

  hold(value: number): void {
    this.value = value;
    this.rate = 0;
  }

  /** Its rate changes by `most` at the most. */
  approach(goal: number, step: StepCoefficients, most: number, dt: number): void {
    const { value, rate } = this;
    const change = step.nextVelocity(goal - value, rate, 0) - rate;
    const capped = clamp(change, most);
    const move = capped === change ? step.move(goal - value, rate, 0) : (rate + capped / 2) * dt;
    this.value = round(value + move);
    this.rate = round(rate + capped);
  }

  /** Something else has moved it there, from `before`. */
  movedTo(value: number, before: number, dt: number): void {
    this.value = round(value);
    this.rate = round((value - before) / dt);
  }
}
