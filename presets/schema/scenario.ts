import type { z } from "zod";
import { MAX_DURATION } from "../limits";
import { obstacleSchema } from "./collision";
import {
  kind,
  list,
  number,
  requiredNumber,
  section,
  text,
  vector,
  vectorOrZero,
  type NumberField,
} from "./field";
import { pacingSchema, targetClockSchema } from "./pacing";
import { targetSchema, TIME } from "./target";

export const DURATION: NumberField = {
  label: "Duration",
  help: "How long the scenario runs.",
  unit: "s",
  min: 0.001,
  max: MAX_DURATION,
  initial: 3,
  slider: { min: 0.5, max: 120, scale: "log" },
};

const startSchema = section({
  position: vector({
    label: "Start position",
    help: "The spring's position at t = 0, before any offset. Absent: on the target.",
    unit: "m",
  }).optional(),
  velocity: vectorOrZero({ label: "Start velocity", help: "Its velocity at t = 0.", unit: "m/s" }),
});

const eventSchema = section({
  t: requiredNumber(TIME),
  kind: kind("teleport").meta({ description: "The rig starts again at rest on the target." }),
});

export const scenarioSchema = section({
  name: text({ label: "Name", help: "Picks the scenario out. No two may match." }, "", 200),
  duration: number(DURATION),
  start: startSchema.optional(),
  target: targetSchema,
  targetClock: targetClockSchema.optional(),
  pacing: pacingSchema.optional(),
  events: list(eventSchema).optional(),
  obstacles: list(obstacleSchema).optional(),
});

export type Scenario = z.output<typeof scenarioSchema>;
