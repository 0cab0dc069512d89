import { round } from "../round";
import { exactCoefficients } from "../spring/exact";
import type { GoalMotion, Spring } from "../spring/spring";
import { StepCoefficients } from "../spring/step-coefficients";
import { Vec3 } from "../vec3";
import { Yaw } from "./yaw";

/** What every stage knows of the step that is running. */
export class Step {
  dt = 0;
  /** The target when the step ends. */
  readonly target = new Vec3();
  readonly velocity = new Vec3();
  /** The axes in which settings that have one value for each axis apply. */
  readonly axes = new Yaw();
}

/** An easing time is how long it takes to come within 2%, as a settling time is. */
const DECAYS_TO_SETTLE = Math.log(50);

/** The share of a gap that one step closes, for a given easing time. */
export class Ease {
  share = 0;
  private dt = NaN;

  constructor(private readonly time: number) {}

  prepare(step: Step): this {
    if (step.dt === this.dt) return this;
    this.dt = step.dt;
    this.share = this.time > 0 ? round(-Math.expm1((-DECAYS_TO_SETTLE * step.dt) / this.time)) : 1;
    return this;
  }
}

const TURNING_GOAL: GoalMotion = { targetSampling: "linear", feedForward: 0 };

/** The exact step of a spring that turns something. */
export class TurnSpring extends StepCoefficients {
  private dt = NaN;

  constructor(private readonly spring: Spring) {
    super();
  }

  /** `step.dt` must be above 0. */
  prepare(step: Step): this {
    if (step.dt !== this.dt) exactCoefficients(this, this.spring, TURNING_GOAL, step.dt);
    this.dt = step.dt;
    return this;
  }
}
