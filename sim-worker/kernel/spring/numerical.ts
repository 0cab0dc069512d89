import { coefficientFromSpring } from "./conversions";
import type { Integrator } from "./integrators";
import type { GoalMotion, Spring } from "./spring";
import type { StepCoefficients } from "./step-coefficients";

/** Three springs side by side: one with a unit gap, one with a unit velocity, one with unit travel. */
const UNIT_INPUTS = { position: [0, 0, 0], velocity: [0, 1, 0] };
const GAPS = [1, 0, 0];
const TRAVELS = [0, 0, 1];

/** A spring is linear, so an integrator's answers to three unit inputs give its whole step. */
export function numericalCoefficients(
  out: StepCoefficients,
  integrate: Integrator,
  spring: Spring,
  { targetSampling, feedForward }: GoalMotion,
  dt: number,
): void {
  const damping = coefficientFromSpring(spring);
  const { position, velocity } = integrate(
    UNIT_INPUTS,
    (x, v, elapsed) =>
      GAPS.map((gap, at) => {
        const goal = targetSampling === "linear" ? gap - TRAVELS[at] * (1 - elapsed / dt) : gap;
        return (
          spring.stiffness * (goal - x[at]) - damping * (v[at] - (feedForward * TRAVELS[at]) / dt)
        );
      }),
    dt,
  );
  out.setMove(position[0], position[1], position[2]);
  out.setVelocity(velocity[0], velocity[1], velocity[2]);
}
