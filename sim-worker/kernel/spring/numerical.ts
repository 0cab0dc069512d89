import { coefficientFromSpring } from "./conversions";
import type { Motion1D } from "./exact";
import type { Integrator } from "./integrators";
import type { GoalMotion, Spring } from "./spring";
import type { StepCoefficients } from "./step-coefficients";

/** A spring is linear, so an integrator's answers to three unit inputs give its whole step. */
export function numericalCoefficients(
  out: StepCoefficients,
  integrate: Integrator,
  spring: Spring,
  { targetSampling, feedForward }: GoalMotion,
  dt: number,
): void {
  const damping = coefficientFromSpring(spring);
  const respond = (gap: number, velocity: number, travel: number): Motion1D =>
    integrate(
      { position: 0, velocity },
      (x, v, elapsed) => {
        const goal = targetSampling === "linear" ? gap - travel * (1 - elapsed / dt) : gap;
        return spring.stiffness * (goal - x) - damping * (v - (feedForward * travel) / dt);
      },
      dt,
    );
  const byGap = respond(1, 0, 0);
  const byVelocity = respond(0, 1, 0);
  const byTravel = respond(0, 0, 1);
  out.setMove(byGap.position, byVelocity.position, byTravel.position);
  out.setVelocity(byGap.velocity, byVelocity.velocity, byTravel.velocity);
}
