import { expect, test } from "vitest";
import { builtInScenario } from "../../presets/built-in-scenarios";
import { cameraOf } from "../../presets/cameras";
import { expectNear } from "../../tests/support/near";
import { keys, PER_FRAME, presetWith, ramp, run, step } from "../../tests/support/rigs";
import { steadyLag, stepResponse } from "./feel";
import { measure } from "./metrics";

const fine = (follow, scenario) =>
  measure(run({ timestep: PER_FRAME, follow }, scenario, 10_000).trace);

test("a critical step has its closed-form settling time, peak speed and peak acceleration", () => {
  const metrics = fine({}, step(3));
  expectNear(metrics.settleTime, 5.83392 / 8, 1e-4);
  expectNear(metrics.peakSpeed, 80 / Math.E, 1e-6);
  expectNear(metrics.peakAcceleration, 640, 1);
  expect(metrics).toMatchObject({ overshoot: 0, lag: 10 });
});

test("overshoot is 16.3034% at ζ = 0.5, whenever and whichever way the target jumps", () => {
  const scenario = { duration: 4, target: keys("step", [0, 3], [1, -2]) };
  expectNear(fine({ dampingRatio: 0.5 }, scenario).overshoot, 0.163034, 1e-6);
});

test("inherited velocity overshoots by 5·e⁻³ m", () => {
  expectNear(fine({}, step(2, { speed: 120 })).overshoot, 0.5 * Math.exp(-3), 1e-7);
});

test("a target that never stops has a lag, but no settling time or overshoot", () => {
  const metrics = fine({}, ramp(4));
  expectNear(metrics.lag, 2.5, 1e-9);
  expect(metrics).toMatchObject({ settleTime: null, overshoot: null });
});

test("a run that ends too soon has not settled", () => {
  expect(fine({}, step(0.5)).settleTime).toBeNull();
});

test("a circle's lag follows the spring's frequency response", () => {
  const turnRate = 6 / 5;
  const expected = (5 * Math.hypot(turnRate ** 2, 16 * turnRate)) / (64 + turnRate ** 2);
  const { trace } = run({ timestep: PER_FRAME }, builtInScenario("circle"), 1000);
  const gap = trace.target.map((column, axis) => column.at(-1) - trace.position[axis].at(-1));
  expectNear(Math.hypot(...gap), expected, 1e-5);
});

test("the default rig settles on the first frame after 5.83392/ω plus one tick", () => {
  expect(stepResponse(cameraOf(presetWith({})))).toEqual({ settleTime: 45 / 60, overshoot: 0 });
});

test("the standard step is judged on the worst axis, however slow", () => {
  const follow = { stiffness: [64, 0.01, 64], dampingRatio: [1, 1, 0.5] };
  const response = stepResponse(cameraOf(presetWith({ timestep: PER_FRAME, follow })));
  expectNear(response.settleTime, 58.3392, 1 / 60);
  expectNear(response.overshoot, 0.163034, 1e-3);
});

test("a spring with no damping never settles", () => {
  expect(stepResponse(cameraOf(presetWith({ follow: { dampingRatio: 0 } }))).settleTime).toBeNull();
});

test.each([
  [{}, 6, 1.6],
  [{ timestep: PER_FRAME, follow: { law: "lerp" } }, 10, 1.5],
  [{ timestep: PER_FRAME, follow: { law: "smooth-damp" } }, 10, 2.9225],
  [{ timestep: PER_FRAME, follow: { targetSampling: "hold" } }, 10, 2.4167],
  [{ timestep: PER_FRAME, follow: { maxLag: 1 } }, 10, 1],
])("the steady lag of %j at %d m/s is %d m", (values, speed, lag) => {
  expectNear(steadyLag(cameraOf(presetWith(values)), speed), lag, 5e-5);
});

test("there is no steady lag above the velocity limit", () => {
  expect(steadyLag(cameraOf(presetWith({ follow: { maxSpeed: 5 } })), 6)).toBeNull();
});
