import { exactCoefficients } from "../spring/exact";
import { INTEGRATORS } from "../spring/integrators";
import { numericalCoefficients } from "../spring/numerical";
import type { StepCoefficients } from "../spring/step-coefficients";
import type { FollowLaw } from "./config";

/** Closes `share` of the gap. Such a law has no velocity of its own, so it reports move ÷ dt. */
function closeShare(out: StepCoefficients, share: number, dt: number): void {
  out.setMove(share, 0, 0);
  if (dt > 0) out.setVelocity(share / dt, 0, 0);
  else out.setVelocity(0, 1, 0);
}

/** The ζ = 1 step, with the rational stand-in for e^(−u) that SmoothDamp uses. */
function smoothDamp(out: StepCoefficients, smoothTime: number, dt: number): void {
  const omega = 2 / smoothTime;
  const u = omega * dt;
  const decay = 1 / (1 + u + 0.48 * u * u + 0.235 * u * u * u);
  out.setMove(1 - (1 + u) * decay, dt * decay, 0);
  out.setVelocity(omega * u * decay, (1 - u) * decay, 0);
}

/** The step of `law` on one axis. At dt = 0 only `lerp` moves, as it does in a game. */
export function lawCoefficients(
  out: StepCoefficients,
  law: FollowLaw,
  axis: number,
  dt: number,
): void {
  switch (law.kind) {
    case "lerp":
      return closeShare(out, law.factor[axis], dt);
    case "exponential":
      return closeShare(out, -Math.expm1(-law.rate[axis] * dt), dt);
    case "interp-to":
      return closeShare(out, Math.min(law.speed[axis] * dt, law.clamp ? 1 : Infinity), dt);
    case "smooth-damp":
      return smoothDamp(out, law.smoothTime[axis], dt);
    case "spring": {
      if (dt === 0) return closeShare(out, 0, 0);
      const spring = { stiffness: law.stiffness[axis], dampingRatio: law.dampingRatio[axis] };
      const goal = { targetSampling: law.targetSampling, feedForward: law.feedForward[axis] };
      if (law.solver === "exact") return exactCoefficients(out, spring, goal, dt);
      return numericalCoefficients(out, INTEGRATORS[law.solver], spring, goal, dt);
    }
  }
}
