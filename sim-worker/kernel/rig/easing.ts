import { holdsFractions } from "../fractions";
import { round } from "../round";
import { exactCoefficients } from "../spring/exact";
import type { GoalMotion, Spring } from "../spring/spring";
import { StepCoefficients } from "../spring/step-coefficients";

/** An easing time is how long it takes to come within 2%, as a settling time is. */
const DECAYS_TO_SETTLE = Math.log(50);

/** An easing time. It remembers its last answer, since a fixed tick always asks the same. */
export class Ease {
  private share = 0;
  private dt = NaN;

  constructor(private readonly time: number) {}

  /** The share of a gap that closes in `dt`. */
  shareIn(dt: number): number {
    if (dt !== this.dt) {
      this.share = this.time > 0 ? round(-Math.expm1((-DECAYS_TO_SETTLE * dt) / this.time)) : 1;
      this.dt = dt;
    }
    return this.share;
  }
}
holdsFractions(new Ease(0));

const TURNING_GOAL: GoalMotion = { targetSampling: "linear", feedForward: 0 };

/** A spring that turns something. */
export class TurnSpring {
  private readonly step = new StepCoefficients();
  private dt = NaN;

  constructor(private readonly spring: Spring) {}

  /** Its exact step, for a `dt` above 0. */
  stepOf(dt: number): StepCoefficients {
    if (dt !== this.dt) exactCoefficients(this.step, this.spring, TURNING_GOAL, (this.dt = dt));
    return this.step;
  }
}
