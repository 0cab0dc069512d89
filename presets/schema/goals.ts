import type { z } from "zod";
import { limit, number, section, type NumberField } from "./field";

export const MAX_OVERSHOOT: NumberField = {
  label: "Overshoot at most",
  help: "How far the camera may swing past a 10 m step, as a fraction of it.",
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
  maxSpread: number(MAX_SPREAD),
});

export type Goals = z.output<typeof goalsSchema>;
