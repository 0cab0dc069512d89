import type { StepCoefficients } from "./step-coefficients";

/** What the worst error is multiplied by on each step: the step matrix's spectral radius. */
export function growthPerStep(step: StepCoefficients): number {
  const positionKept = 1 - step.moveByGap;
  const mean = (positionKept + step.velocityByVelocity) / 2;
  const coupling = step.moveByVelocity * step.velocityByGap;
  const discriminant = ((positionKept - step.velocityByVelocity) / 2) ** 2 - coupling;
  return discriminant >= 0
    ? Math.abs(mean) + Math.sqrt(discriminant)
    : Math.sqrt(mean * mean - discriminant);
}

/** Seconds that steps of `dt` end up behind a goal at a steady speed. Times the speed: metres. */
export function steadyDelay(step: StepCoefficients, dt: number): number {
  // At 1 m/s the goal travels dt a step. Solve for the gap at which the velocity repeats and
  // the position moves by dt too.
  const velocityLost = 1 - step.velocityByVelocity;
  const gapInSteps =
    (velocityLost * (1 - step.moveByTravel) - step.moveByVelocity * step.velocityByTravel) /
    (velocityLost * step.moveByGap + step.moveByVelocity * step.velocityByGap);
  return (gapInSteps - 1) * dt;
}
