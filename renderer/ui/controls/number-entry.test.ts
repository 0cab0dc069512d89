import { expect, test } from "vitest";
import { DAMPING_RATIO, MAX_SPEED, STIFFNESS } from "../../../presets/schema/follow";
import { MAX_FRAME_DT, TICK_RATE } from "../../../presets/schema/timestep";
import { DISTANCE } from "../../../presets/schema/world";
import { readNumber } from "./number-text";
import { NOTCHES, NUDGE, SliderScale } from "./slider-scale";

test.each([
  ["0,5", DAMPING_RATIO, 0.5],
  ["0,125", DAMPING_RATIO, 0.125],
  [".25f", DAMPING_RATIO, 0.25],
  [" 50 hz", TICK_RATE, 50],
  ["1/4 s", MAX_FRAME_DT, 0.25],
  ["1e3", STIFFNESS, 1000],
  ["1,000", STIFFNESS, "is unclear: type 1000 or 1.000"],
  ["20 ms", MAX_FRAME_DT, 0.02],
  ["40 km", DISTANCE, 40_000],
  ["35cm", DISTANCE, 0.35],
  ["108 km/h", MAX_SPEED, 30],
  ["20 km", MAX_FRAME_DT, "must be a number"],
  ["", STIFFNESS, "must be a number"],
  ["1/0", TICK_RATE, "must be from 1 to 10000"],
])("typing %j", (text, field, expected) => {
  expect(readNumber(text, field)).toBe(expected);
});

test("the middle of a log slider is the geometric mean of its ends", () => {
  expect(new SliderScale(STIFFNESS.slider).valueAt(NOTCHES / 2)).toBe(50);
});

test("arrow keys walk a limit from its lowest value to none, and back", () => {
  const scale = new SliderScale(MAX_SPEED.slider, true);
  const walked = [1];
  while (walked.at(-1) !== null) walked.push(scale.nudge(walked.at(-1), NUDGE));
  expect(walked.slice(1, -1).every((value, index) => value > walked[index])).toBe(true);
  expect(scale.nudge(null, -NUDGE)).toBe(200);
  expect([scale.nudge(null, NUDGE), scale.nudge(1, -NUDGE)]).toEqual([null, 1]);
});

test("a nudge never moves a value that is off the track the wrong way", () => {
  expect(new SliderScale(STIFFNESS.slider).nudge(1e6, NUDGE)).toBe(1e6);
});
