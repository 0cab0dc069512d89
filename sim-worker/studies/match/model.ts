import { Angle } from "../../kernel/angle";
import type { FollowSettings } from "../../kernel/rig/settings";
import { Follower } from "../../kernel/rig/follower";
import { lawCoefficients } from "../../kernel/rig/law-coefficients";
import { StepCoefficients } from "../../kernel/spring/step-coefficients";
import { Vec3 } from "../../kernel/vec3";

/** Seconds. Steps this nearly equal are one length. */
const SAME_STEP = 1e-8;

/** Ticks. Times are written to a few digits, so a frame that falls this little short of a tick shows it. */
const ON_TICK = 0.002;

/** A target and the camera that followed it, on the same frames, with a column for each axis. */
export interface Pair {
  t: Float64Array;
  target: readonly Float64Array[];
  camera: readonly Float64Array[];
}

export interface Tick {
  hz: number;
  interpolate: boolean;
  /** The share of a tick that has passed when the log starts. */
  phase: number;
}

/** When a camera steps, where its target then is, and what the log's frames show of it. */
export interface Clock {
  /** `null` for one step a frame. */
  tick: Tick | null;
  steps: Float64Array;
  goal: readonly Float64Array[];
  onFrames: (atSteps: Float64Array) => Float64Array;
}

export interface AxisFit {
  /** The model's camera, with the offset in it. */
  values: Float64Array;
  offset: number;
  squaredError: number;
}

/** `values` at `times`, in straight lines between their own times `t`. The first line runs on back. */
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
    const share = Math.min(1, (time - t[from]) / (t[from + 1] - t[from]) || 0);
    out[at] = values[from] + (values[from + 1] - values[from]) * share;
  }
  return out;
}

/** One step a frame, towards where the target was `delay` seconds before. */
export function frameClock({ t, target }: Pair, delay = 0): Clock {
  const goal = delay === 0 ? target : target.map((values) => resample(t, values, t, delay));
  return { tick: null, steps: t, goal, onFrames: (values) => values };
}

export function tickClock({ t, target }: Pair, tick: Tick): Clock {
  const { hz, interpolate } = tick;
  const phase = tick.phase - Math.floor(tick.phase);
  // The first frame blends the two ticks before it.
  const steps = new Float64Array(Math.ceil(t[t.length - 1] * hz) + 3);
  for (let at = 0; at < steps.length; at++) steps[at] = (at - 1 - phase) / hz;
  return {
    tick,
    steps,
    goal: target.map((values) => resample(t, values, steps)),
    onFrames(values) {
      if (interpolate) return resample(steps, values, t, 1 / hz);
      const shown = new Float64Array(t.length);
      for (let at = 0; at < t.length; at++)
        shown[at] = values[Math.floor(t[at] * hz + phase + ON_TICK) + 1];
      return shown;
    },
  };
}

/** SmoothDamp stops dead on a goal that it would cross, so its axes must run together, as in the rig. */
function runTogether({ steps, goal: [x, y, z] }: Clock, law: FollowSettings): Float64Array[] {
  const path = [x.slice(), y.slice(), z.slice()];
  const follower = new Follower(new Vec3(), new Vec3());
  follower.configure({ ...law, maxSpeed: Infinity, maxLag: Infinity }, false);
  const [goal, worldAxes] = [new Vec3().set(x[0], y[0], z[0]), new Angle()];
  let stepDt = 0;
  follower.place(goal, new Vec3(), goal);
  for (let at = 1; at < steps.length; at++) {
    const dt = steps[at] - steps[at - 1];
    if (Math.abs(dt - stepDt) > SAME_STEP) stepDt = dt;
    follower.advance(goal.set(x[at], y[at], z[at]), stepDt, worldAxes);
    path[0][at] = follower.position.x;
    path[1][at] = follower.position.y;
    path[2][at] = follower.position.z;
  }
  return path;
}

/** One axis from rest on its target, and what a start 1 m further on and one 1 m/s faster would add. */
function runAxis({ steps, goal: goals }: Clock, law: FollowSettings, axis: number): Float64Array[] {
  const goal = goals[axis];
  const [path, fromPlace, fromSpeed] = [0, 0, 0].map(() => new Float64Array(steps.length));
  const step = new StepCoefficients();
  let [v, placeV, speedV, dt] = [0, 0, 1, NaN];
  [path[0], fromPlace[0]] = [goal[0], 1];
  for (let at = 1; at < steps.length; at++) {
    if (!(Math.abs(steps[at] - steps[at - 1] - dt) < SAME_STEP))
      lawCoefficients(step, law, axis, (dt = steps[at] - steps[at - 1]));
    const gap = goal[at] - path[at - 1];
    const travel = goal[at] - goal[at - 1];
    path[at] = path[at - 1] + step.move(gap, v, travel);
    v = step.nextVelocity(gap, v, travel);
    const place = fromPlace[at - 1];
    const speed = fromSpeed[at - 1];
    // Numbers this small are slow to multiply, and no longer matter.
    if (at > 1 && Math.abs(place) + Math.abs(speed) < 1e-20) continue;
    fromPlace[at] = place + step.move(-place, placeV, 0);
    placeV = step.nextVelocity(-place, placeV, 0);
    fromSpeed[at] = speed + step.move(-speed, speedV, 0);
    speedV = step.nextVelocity(-speed, speedV, 0);
  }
  return [path, fromPlace, fromSpeed];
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
 * A law run on a clock, and held against the recording on each of `axes`. The offset and the state
 * at the start are unknown, but the camera is linear in them, so they are solved for and not searched.
 */
export function fitAxes(
  { t, camera }: Pair,
  law: FollowSettings,
  clock: Clock,
  axes: readonly number[],
): AxisFit[] {
  const together = law.law === "smooth-damp" ? runTogether(clock, law) : null;
  return axes.map((axis) => {
    const [alone, ...fromStart] = runAxis(clock, law, axis);
    const left = camera[axis].slice();
    subtract(left, 1, clock.onFrames(together?.[axis] ?? alone));
    // Gram–Schmidt, with the offset last so that its own share can be read off.
    const constant = new Float64Array(t.length).fill(1);
    const bases = [...fromStart.map(clock.onFrames), constant];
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
  });
}
