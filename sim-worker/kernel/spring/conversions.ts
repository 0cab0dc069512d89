import type { Spring } from "./spring";

/** c = 2ζ√k, in 1/s. */
export function coefficientFromSpring({ stiffness, dampingRatio }: Spring): number {
  return 2 * dampingRatio * Math.sqrt(stiffness);
}

export function ratioFromCoefficient(coefficient: number, stiffness: number): number {
  return coefficient / (2 * Math.sqrt(stiffness));
}

/** Hz: how often the spring would swing with no damping. */
export function frequencyFromStiffness(stiffness: number): number {
  return Math.sqrt(stiffness) / (2 * Math.PI);
}

export function stiffnessFromFrequency(frequency: number): number {
  return (2 * Math.PI * frequency) ** 2;
}

/** Seconds: 2/ω, the number that Unity's SmoothDamp takes. */
export function smoothTimeFromStiffness(stiffness: number): number {
  return 2 / Math.sqrt(stiffness);
}

export function stiffnessFromSmoothTime(smoothTime: number): number {
  return (2 / smoothTime) ** 2;
}

/** The damping ratio at which a step from rest overshoots by this fraction. */
export function ratioFromOvershoot(overshoot: number): number {
  if (overshoot <= 0) return 1;
  const decrement = -Math.log(Math.min(1, overshoot));
  return decrement / Math.hypot(Math.PI, decrement);
}
