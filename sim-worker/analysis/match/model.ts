import type { FollowLaw } from "../../kernel/rig/config";
import { lawCoefficients } from "../../kernel/rig/law-coefficients";
import { StepCoefficients } from "../../kernel/spring/step-coefficients";

/** A target and the camera that followed it, on the same frames, with a column for each axis. */
export interface Pair {
  t: Float64Array;
  target: readonly Float64Array[];
  camera: readonly Float64Array[];
}

export interface AxisFit {
  /** The model's camera, with the offset in it. */
  values: Float64Array;
  offset: number;
  squaredError: number;
}

/** `values` at `times`, in straight lines between their own times `t`. The ends hold. */
export function resample(
  t: Float64Array,
  values: Float64Array,
  times: Float64Array,
  delay = 0,
): Float64Array {
  const out = new Float64Array(times.length);
  for (let at = 0, from = 0; at < times.length; at++) {
    const time = times[at] - delay;
    while (from < t.length - 2 && t[from + 1] <= time) from++;
    const share = Math.min(1, Math.max(0, (time - t[from]) / (t[from + 1] - t[from]) || 0));
    out[at] = values[from] + (values[from + 1] - values[from]) * share;
  }
  return out;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

function subtract(from: Float64Array, times: number, values: Float64Array): void {
  for (let at = 0; at < from.length; at++) from[at] -= times * values[at];
}

/**
 * One axis of a law, run on the recording's own frames. The offset and the state at the start are
 * unknown, but the camera is linear in them, so they are solved for and not searched.
 */
export function fitAxis(
  { t, target, camera }: Pair,
  law: FollowLaw,
  axis: number,
  delay: number,
): AxisFit {
  const goal = delay === 0 ? target[axis] : resample(t, target[axis], t, delay);
  const [left, fromPlace, fromSpeed, constant] = [0, 0, 0, 1].map((value) =>
    new Float64Array(t.length).fill(value),
  );
  const step = new StepCoefficients();
  let [x, v, placeX, placeV, speedX, speedV, dt] = [goal[0], 0, 1, 0, 0, 1, NaN];
  for (let at = 0; at < t.length; at++) {
    if (at > 0) {
      // Times are written to a few digits, so nearly equal steps are one length.
      if (!(Math.abs(t[at] - t[at - 1] - dt) < 1e-8))
        lawCoefficients(step, law, axis, (dt = t[at] - t[at - 1]));
      const gap = goal[at] - x;
      const travel = goal[at] - goal[at - 1];
      x += step.move(gap, v, travel);
      v = step.nextVelocity(gap, v, travel);
      const [place, speed] = [placeX, speedX];
      placeX += step.move(-place, placeV, 0);
      placeV = step.nextVelocity(-place, placeV, 0);
      speedX += step.move(-speed, speedV, 0);
      speedV = step.nextVelocity(-speed, speedV, 0);
      // Numbers this small are slow to multiply, and no longer matter.
      if (Math.abs(placeX) + Math.abs(placeV) + Math.abs(speedX) < 1e-20)
        placeX = placeV = speedX = speedV = 0;
    }
    left[at] = camera[axis][at] - x;
    fromPlace[at] = placeX;
    fromSpeed[at] = speedX;
  }

  // Gram–Schmidt, with the offset last so that its own share can be read off.
  const bases = [fromPlace, fromSpeed, constant];
  let share = 0;
  bases.forEach((basis, index) => {
    const size = dot(basis, basis);
    share = size > 1e-18 ? dot(left, basis) / size : 0;
    if (size <= 1e-18) return;
    subtract(left, share, basis);
    for (const later of bases.slice(index + 1)) subtract(later, dot(later, basis) / size, basis);
  });
  const values = camera[axis].slice();
  subtract(values, 1, left);
  return { values, offset: share, squaredError: dot(left, left) };
}
