import { exactCoefficients } from "../spring/exact";
import { INTEGRATORS } from "../spring/integrators";
import { numericalCoefficients } from "../spring/numerical";
import type { StepCoefficients } from "../spring/step-coefficients";
import type { FollowSettings } from "./settings";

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

/** The step of the follow law on one axis. At dt = 0 only `lerp` moves, as it does in a game. */
export function lawCoefficients(
  out: StepCoefficients,
  follow: FollowSettings,
  axis: number,
  dt: number,
): void {
  switch (follow.law) {
    case "lerp":
      return closeShare(out, follow.factor[axis], dt);
    case "exponential":
      return closeShare(out, -Math.expm1(-follow.rate[axis] * dt), dt);
    case "interp-to":
      return closeShare(out, Math.min(follow.speed[axis] * dt, follow.clamp ? 1 : Infinity), dt);
    case "smooth-damp":
      return smoothDamp(out, follow.smoothTime[axis], dt);
    case "spring": {
      if (dt === 0) return closeShare(out, 0, 0);
      const spring = { stiffness: follow.stiffness[axis], dampingRatio: follow.dampingRatio[axis] };
      const goal = { targetSampling: follow.targetSampling, feedForward: follow.feedForward[axis] };
      if (follow.solver === "exact") return exactCoefficients(out, spring, goal, dt);
      return numericalCoefficients(out, INTEGRATORS[follow.solver], spring, goal, dt);
    }
  }
}
