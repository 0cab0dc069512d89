import { createPreset } from "../../presets/schema/preset";
import { seededRandom } from "../../sim-worker/kernel/random";

/** Points may be given as bare positions. */
export function railPreset(values, points, rest = {}) {
  const full = points.map((point) => (Array.isArray(point) ? { position: point } : point));
  return createPreset({ ...rest, rail: { ...values, points: full } });
}

export const railOf = (values, points) => railPreset(values, points).rail;

/** Chords of 1 to 20 m. Each turns by up to `sharpest` radians, so π gives hairpins. */
export function unevenPoints(count, seed, sharpest = 1.5) {
  const random = seededRandom(seed);
  let [position, heading] = [[0, 0, 0], 0];
  return Array.from({ length: count }, () => {
    const [chord, climb] = [1 + 19 * random(), 0.6 * (random() - 0.5)];
    heading += sharpest * (2 * random() - 1);
    const step = [
      Math.cos(heading) * Math.cos(climb),
      Math.sin(climb),
      Math.sin(heading) * Math.cos(climb),
    ];
    return (position = position.map((value, axis) => value + chord * step[axis]));
  });
}

/** Adaptive Simpson's rule, which shares nothing with the kernel's Gauss–Legendre cells. */
export function integrate(f, from, to, tolerance = 1e-13) {
  const simpson = (a, b) => ((b - a) * (f(a) + 4 * f((a + b) / 2) + f(b))) / 6;
  const refine = (a, b, whole, depth) => {
    const middle = (a + b) / 2;
    const [left, right] = [simpson(a, middle), simpson(middle, b)];
    const error = left + right - whole;
    if (depth > 30 || (depth > 1 && Math.abs(error) <= tolerance * Math.abs(whole)))
      return left + right + error / 15;
    return refine(a, middle, left, depth + 1) + refine(middle, b, right, depth + 1);
  };
  return refine(from, to, simpson(from, to), 0);
}
