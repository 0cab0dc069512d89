import { aimSchema } from "../../presets/schema/aim";
import { collisionSchema } from "../../presets/schema/collision";
import { axisValues } from "../../presets/schema/field";
import * as framings from "../../presets/schema/framing";
import { headingSchema } from "../../presets/schema/heading";
import { orbitSchema } from "../../presets/schema/orbit";
import type { Preset } from "../../presets/schema/preset";
import { EXPORT_FORMAT, EXPORT_VERSION, type ExportedPreset } from "../runtime/exported-preset";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../scenario/viewing";
import { flatRail } from "./flat-rail";

/** A stage that is off still has all of its values, so that no reader has to cope with a gap. */
function stage<Settings>(
  settings: Settings | undefined,
  schema: { parse: (values: object) => Settings },
  required: object = {},
): { enabled: boolean } & Settings {
  return { enabled: settings !== undefined, ...(settings ?? schema.parse(required)) };
}

/** The preset in the exported shape, still in canonical space, which is three.js's. */
export function flatPreset(preset: Preset): ExportedPreset {
  const { name, timestep, follow, framing, lens } = preset;
  const lookAhead = stage(framing.lookAhead, framings.lookAheadSchema);
  return {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    engine: "three",
    name,
    timestep,
    follow: {
      law: follow.law,
      solver: follow.solver,
      targetSampling: follow.targetSampling,
      dampingRatio: axisValues(follow.dampingRatio),
      stiffness: axisValues(follow.stiffness),
      feedForward: axisValues(follow.feedForward),
      factor: axisValues(follow.factor),
      rate: axisValues(follow.rate),
      speed: axisValues(follow.speed),
      clamp: follow.clamp,
      smoothTime: axisValues(follow.smoothTime),
      hasMaxSpeed: follow.maxSpeed !== null,
      maxSpeed: follow.maxSpeed ?? 0,
      hasMaxLag: follow.maxLag !== null,
      maxLag: follow.maxLag ?? 0,
      axes: follow.axes,
    },
    heading: stage(preset.heading, headingSchema),
    orbit: stage(preset.orbit, orbitSchema),
    framing: {
      pivot: framing.pivot,
      offset: framing.offset,
      aimOffset: framing.aimOffset,
      lookAhead: { ...lookAhead, time: axisValues(lookAhead.time) },
      deadZone: stage(framing.deadZone, framings.deadZoneSchema),
      holdHeight: stage(framing.holdHeight, framings.holdHeightSchema),
      bounds: stage(framing.bounds, framings.boundsSchema, { min: [0, 0, 0], max: [0, 0, 0] }),
    },
    collision: stage(preset.collision, collisionSchema),
    aim: stage(preset.aim, aimSchema),
    lens: { ...lens, aspect: SCREEN_WIDTH / SCREEN_HEIGHT },
    rail: flatRail(preset.rail),
    native: [],
  };
}
