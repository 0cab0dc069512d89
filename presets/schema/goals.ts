import type { z } from "zod";
import { limit, number, section, type NumberField } from "./field";

export const MAX_OVERSHOOT: NumberField = {
  label: "Overshoot at most",
  help: "How far the camera may swing past a 10 m step. 5% is half a metre, and a file holds it as 0.05.",
  unit: "",
  min: 0,
  max: 10,
  initial: 0.02,
  slider: { min: 0, max: 0.5, scale: "linear" },
};

export const SETTLE_TIME: NumberField = {
  label: "Settle within",
  help: "How long the camera may take to stay within 2% of a 10 m step.",
  unit: "s",
  min: 0.001,
  max: 600,
  initial: 1,
  slider: { min: 0.1, max: 5, scale: "log" },
};

export const LAG_GOAL: NumberField = {
  label: "Lag at most",
  help: "How far the spring may trail a target that runs steadily at the speed below.",
  unit: "m",
  min: 0.000001,
  max: 1e6,
  initial: 1.5,
  slider: { min: 0.1, max: 30, scale: "log" },
};

export const LAG_SPEED: NumberField = {
  label: "At a speed of",
  help: "The target's speed for the lag goal.",
  unit: "m/s",
  min: 0.001,
  max: 1e6,
  initial: 6,
  slider: { min: 0.5, max: 100, scale: "log" },
};

export const PEAK_SPEED_GOAL: NumberField = {
  label: "Peak speed at most",
  help: "The fastest that the camera may move in a 10 m step.",
  unit: "m/s",
  min: 0.001,
  max: 1e9,
  initial: 30,
  slider: { min: 1, max: 200, scale: "log" },
};

export const PEAK_ACCELERATION_GOAL: NumberField = {
  label: "Peak acceleration at most",
  help: "The hardest that the camera may be tugged in a 10 m step, from one frame to the next.",
  unit: "m/s²",
  min: 0.001,
  max: 1e12,
  initial: 600,
  slider: { min: 10, max: 10_000, scale: "log" },
};

export const MAX_SPREAD: NumberField = {
  label: "Spread at most",
  help: "How far apart the camera's paths at different frame rates may be.",
  unit: "m",
  min: 0.000001,
  max: 1e6,
  initial: 0.02,
  slider: { min: 0.001, max: 1, scale: "log" },
};

export const goalsSchema = section({
  maxOvershoot: limit(MAX_OVERSHOOT),
  settleTime: limit(SETTLE_TIME),
  maxLag: limit(LAG_GOAL),
  lagSpeed: number(LAG_SPEED),
  maxPeakSpeed: limit(PEAK_SPEED_GOAL),
  maxPeakAcceleration: limit(PEAK_ACCELERATION_GOAL),
  maxSpread: number(MAX_SPREAD),
});

export type Goals = z.output<typeof goalsSchema>;

/** The goals that tuning can meet. */
export const GOAL_NAMES = [
  "maxOvershoot",
  "settleTime",
  "maxLag",
  "maxPeakSpeed",
  "maxPeakAcceleration",
] as const;

export type GoalName = (typeof GOAL_NAMES)[number];
