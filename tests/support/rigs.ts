import fc from "fast-check";
import { subjectOf } from "../../presets/cameras";
import { createPreset } from "../../presets/schema/preset";
import { runScenario } from "../../sim-worker/scenario/run";

export const PER_FRAME = { mode: "frame" };

/** Keys along X, each as [seconds, metres]. */
export function keys(interpolation, ...list) {
  return { kind: "keys", interpolation, keys: list.map(([t, x]) => ({ t, position: [x, 0, 0] })) };
}

export function step(duration, { speed = 0, target = keys("step", [0, 10]) } = {}) {
  return { duration, start: { position: [0, 0, 0], velocity: [speed, 0, 0] }, target };
}

export function ramp(duration, speed = 10) {
  return { duration, target: keys("linear", [0, 0], [duration + 1, speed * (duration + 1)]) };
}

export function presetWith(values, ...scenarios) {
  return createPreset({ ...values, scenarios });
}

export function run(values, scenario, fps = 60, onStep = undefined) {
  const preset = presetWith(values, scenario);
  return runScenario(subjectOf(preset), preset.scenarios[0], { fps, onStep, withMarks: true });
}

export function at(series, frame) {
  return series.map((column) => column.at(frame));
}

export const between = (min, max) => fc.double({ min, max, noNaN: true });

/** Spread evenly over the range, where `between` crowds towards zero. */
export const evenly = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 2 ** 30 })).map((n) => min + ((max - min) * n) / 2 ** 30);

export const logEvenly = (min, max) => evenly(Math.log(min), Math.log(max)).map(Math.exp);
