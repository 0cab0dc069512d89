import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectNear } from "../../../tests/support/near";
import { evenly, logEvenly } from "../../../tests/support/rigs";
import { exactCoefficients, stepSpring } from "./exact";
import { StepCoefficients } from "./step-coefficients";

const CRITICAL = { stiffness: 64, dampingRatio: 1 };
const REST = { position: 0, velocity: 0 };
const pair = ({ position, velocity }) => [position, velocity];

/** The equation itself, by many tiny midpoint steps, with Richardson extrapolation. */
function bruteForce({ stiffness, dampingRatio }, from, goalAt, matchedSpeed, dt) {
  const c = 2 * dampingRatio * Math.sqrt(stiffness);
  const force = (t, x, v) => stiffness * (goalAt(t) - x) - c * (v - matchedSpeed);
  const solve = (count) => {
    const h = dt / count;
    let [x, v] = pair(from);
    for (let n = 0; n < count; n++) {
      const [xm, vm] = [x + (v * h) / 2, v + (force(n * h, x, v) * h) / 2];
      [x, v] = [x + vm * h, v + force((n + 0.5) * h, xm, vm) * h];
    }
    return [x, v];
  };
  const [coarse, fine] = [solve(10_000), solve(20_000)];
  return fine.map((value, i) => value + (value - coarse[i]) / 3);
}

describe("with k = 64 and c = 16, from 0 towards 10", () => {
  test.each([1, 30, 60, 120, 1000])("%i steps in a second end on the closed form", (count) => {
    let state = REST;
    for (let n = 0; n < count; n++) state = stepSpring(CRITICAL, state, 10, 1 / count);
    expectNear(pair(state), [9.969808363489, 0.214696081858], 1e-12);
  });

  test("a goal that jumps to −10 at 0.5 s leaves it at −8.198628 at 1 s", () => {
    const end = stepSpring(CRITICAL, stepSpring(CRITICAL, REST, 10, 0.5), -10, 0.5);
    expectNear(pair(end), [-8.198628, -11.507313], 5e-7);
  });

  test("starting at 120 m/s it crosses the goal at 0.25 s and overshoots", () => {
    const moving = { position: 0, velocity: 120 };
    expectNear(stepSpring(CRITICAL, moving, 10, 0.25).position, 10, 1e-13);
    expectNear(stepSpring(CRITICAL, moving, 10, 0.5).position, 10.183156, 5e-7);
  });

  test("it is within 2% at ωt = 5.83392", () => {
    expectNear(stepSpring(CRITICAL, REST, 10, 5.83392 / 8).position, 9.8, 1e-6);
  });
});

test("ζ = 0.5 overshoots by 16.3034%", () => {
  const peakTime = Math.PI / (8 * Math.sqrt(0.75));
  const peak = stepSpring({ stiffness: 64, dampingRatio: 0.5 }, REST, 1, peakTime);
  expectNear(pair(peak), [1.163034, 0], 5e-7);
});

test.each([
  ["ζ = 1", fc.constant(1)],
  ["any ζ", evenly(0.05, 5)],
])("splitting a step does not change where it ends, for %s", (_, ratios) => {
  const [place, time] = [evenly(-20, 20), evenly(0, 1)];
  const inputs = [place, place, evenly(-10, 10), evenly(1, 16), time, time, ratios];
  fc.assert(
    fc.property(...inputs, (position, goal, velocity, omega, a, b, dampingRatio) => {
      const spring = { stiffness: omega ** 2, dampingRatio };
      const from = { position, velocity };
      const split = stepSpring(spring, stepSpring(spring, from, goal, a), goal, b);
      const whole = stepSpring(spring, from, goal, a + b);
      return (
        Math.abs(split.position - whole.position) <= 1e-12 &&
        Math.abs(split.velocity - whole.velocity) <= 1e-12
      );
    }),
    { numRuns: 10_000 },
  );
});

test("a moving goal and feed-forward agree with brute-force integration, for any ζ", () => {
  const inputs = [logEvenly(1, 400), evenly(0, 3), evenly(0, 1), evenly(0.001, 0.3)];
  const samplings = fc.constantFrom("linear", "hold");
  fc.assert(
    fc.property(...inputs, samplings, (stiffness, dampingRatio, feedForward, dt, sampling) => {
      const spring = { stiffness, dampingRatio };
      const step = new StepCoefficients();
      exactCoefficients(step, spring, { targetSampling: sampling, feedForward }, dt);
      const [gap, velocity, travel] = [3 + 7 * dt, -2, 7 * dt];
      const goalAt = (t) => 3 + 7 * (sampling === "linear" ? t : dt);
      expectNear(
        [step.move(gap, velocity, travel), step.nextVelocity(gap, velocity, travel)],
        bruteForce(spring, { position: 0, velocity }, goalAt, 7 * feedForward, dt),
        1e-8,
      );
    }),
  );
});

test.each([1e-16, 1e-14, 1e-12, 1e-10])("no digit is lost within %d of ζ = 1", (offset) => {
  for (const dampingRatio of [1 - offset, 1 + 2 * offset]) {
    const { position } = stepSpring({ stiffness: 64, dampingRatio }, REST, 10, 0.25);
    expectNear(position, 10 - 30 * Math.exp(-2), 4e-15 + 10 * offset);
  }
});

test("a huge ζωt does not overflow, and creeps at the rate ω/2ζ", () => {
  const { position } = stepSpring({ stiffness: 1e6, dampingRatio: 1e4 }, REST, 1, 20);
  expectNear(position, 1 - Math.exp(-1), 1e-8);
  expectNear(pair(stepSpring({ stiffness: 1e6, dampingRatio: 100 }, REST, 1, 1e6)), [1, 0], 0);
});

test("with no damping the energy stays", () => {
  const { position, velocity } = stepSpring({ stiffness: 9, dampingRatio: 0 }, REST, 2, 1234.5);
  expectNear(9 * (position - 2) ** 2 + velocity ** 2, 36, 1e-11);
});

test("dt = 0 changes nothing", () => {
  const from = { position: 0.1, velocity: -0.7 };
  expect(stepSpring(CRITICAL, from, 10, 0)).toEqual(from);
});

test.each([
  ["ω = 0", [{ ...CRITICAL, stiffness: 0 }, REST, 1, 1], /stiffness/],
  ["k < 0", [{ ...CRITICAL, stiffness: -4 }, REST, 1, 1], /stiffness/],
  ["ζ < 0", [{ ...CRITICAL, dampingRatio: -1 }, REST, 1, 1], /dampingRatio/],
  ["dt < 0", [CRITICAL, REST, 1, -0.01], /dt/],
  ["a NaN goal", [CRITICAL, REST, NaN, 1], /finite/],
  ["an infinite velocity", [CRITICAL, { position: 0, velocity: Infinity }, 1, 1], /finite/],
  ["overflow", [CRITICAL, { position: -1e308, velocity: 0 }, 1e308, 0.1], /overflows/],
])("%s is rejected", (_, args, message) => {
  expect(() => stepSpring(...args)).toThrow(message);
});
