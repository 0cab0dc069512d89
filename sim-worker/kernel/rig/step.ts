import { holdsFractions } from "../fractions";
import { round } from "../round";
import { exactCoefficients } from "../spring/exact";
import type { GoalMotion, Spring } from "../spring/spring";
import { StepCoefficients } from "../spring/step-coefficients";
import { Vec3 } from "../vec3";
import { Angle } from "../angle";

/** What every stage knows of the step that is running. */
export class Step {
  dt = 0;
  /** Seconds that the rig has run when the step ends. */
  time = 0;
  /** The target when the step ends. */
  readonly target = new Vec3();
  readonly velocity = new Vec3();
  /** The axes in which settings that have one value for each axis apply. */
  readonly axes = new Angle();

  /** From where the target was when the last step ended. */
  measureVelocity(position: Vec3): void {
    const { target, velocity } = this;
    const rate = round(1 / this.dt);
    velocity.x = round(round(position.x - target.x) * rate);
    velocity.y = round(round(position.y - target.y) * rate);
    velocity.z = round(round(position.z - target.z) * rate);
  }
}
holdsFractions(new Step());

/** An easing time is how long it takes to come within 2%, as a settling time is. */
const DECAYS_TO_SETTLE = Math.log(50);

/** The share of a gap that one step closes, for a given easing time. */
export class Ease {
  share = 0;
  private dt = NaN;

  constructor(private readonly time: number) {}

  prepare(step: Step): this {
    if (step.dt !== this.dt) this.refresh(step);
    return this;
  }

  private refresh({ dt }: Step): void {
    this.share = this.time > 0 ? round(-Math.expm1((-DECAYS_TO_SETTLE * dt) / this.time)) : 1;
    this.dt = dt;
  }
}
holdsFractions(new Ease(0));

const TURNING_GOAL: GoalMotion = { targetSampling: "linear", feedForward: 0 };

/** The exact step of a spring that turns something. */
export class TurnSpring {
  readonly coefficients = new StepCoefficients();
  private dt = NaN;

  constructor(private readonly spring: Spring) {}

  /** `step.dt` must be above 0. */
  prepare(step: Step): this {
    if (step.dt !== this.dt) this.refresh(step);
    return this;
  }

  private refresh({ dt }: Step): void {
    exactCoefficients(this.coefficients, this.spring, TURNING_GOAL, dt);
    this.dt = dt;
  }
}
