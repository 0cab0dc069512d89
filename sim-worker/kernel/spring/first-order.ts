/** Conversions for laws that close a share of the gap. A rate is in 1/s. */
import { bisect } from "../search";

export function rateFromLerp(factor: number, fps: number): number {
  return -fps * Math.log1p(-factor);
}

/** The stiffness at which a spring runs `delay` seconds behind a steady target: 2ζ/ω = delay. */
export function stiffnessFromDelay(delay: number, dampingRatio: number): number {
  return ((2 * dampingRatio) / delay) ** 2;
}

/** ωt at which a spring of ζ = 1, from rest, has `share` of its step still to go. */
export function criticalPhaseAt(share: number): number {
  return bisect(0, 100, (phase) => (1 + phase) * Math.exp(-phase) <= share, 60);
}

/** The stiffness at which a spring of ζ = 1 closes 99% of a step in the same time as `rate`. */
export function stiffnessFromArrival(rate: number): number {
  return ((rate * criticalPhaseAt(0.01)) / Math.log(100)) ** 2;
}
