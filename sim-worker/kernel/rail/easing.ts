import { round } from "../round";

/** Each easing as a polynomial in the share of time gone, lowest power first. */
const POLYNOMIALS = {
  linear: [0, 1],
  smoothstep: [0, 0, 3, -2],
  smootherstep: [0, 0, 0, 10, -15, 6],
  in: [0, 0, 1],
  out: [0, 2, -1],
} as const;

export type Easing = keyof typeof POLYNOMIALS;

/** The share of the way covered at `share` of the time, or its first or second derivative. */
export function ease(easing: Easing, share: number, derivative: 0 | 1 | 2 = 0): number {
  const terms = POLYNOMIALS[easing];
  let sum = 0;
  for (let power = terms.length - 1; power >= derivative; power--) {
    const factor = derivative === 0 ? 1 : derivative === 1 ? power : power * (power - 1);
    sum = round(round(sum * share) + factor * terms[power]);
  }
  return sum;
}
