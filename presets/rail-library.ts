import brokenHandlesCured from "./library/rails/broken-handles-cured.json";
import brokenHandles from "./library/rails/broken-handles.json";
import chase from "./library/rails/chase.json";
import cornerCured from "./library/rails/corner-cured.json";
import corner from "./library/rails/corner.json";
import cuspCured from "./library/rails/cusp-cured.json";
import cusp from "./library/rails/cusp.json";
import flythrough from "./library/rails/flythrough.json";
import loopCured from "./library/rails/loop-the-loop-cured.json";
import loop from "./library/rails/loop-the-loop.json";
import lurchCured from "./library/rails/lurch-cured.json";
import lurch from "./library/rails/lurch.json";
import orbit from "./library/rails/orbit.json";
import tugCured from "./library/rails/tug-cured.json";
import tug from "./library/rails/tug.json";
import joltCured from "./library/rails/vr-jolt-cured.json";
import jolt from "./library/rails/vr-jolt.json";
import { createPreset, type Preset } from "./schema/preset";

export interface FaultExample {
  /** The finding that it raises. */
  id: string;
  fault: Preset;
  cure: Preset;
}

function example(id: string, fault: object, cure: object): FaultExample {
  return { id, fault: createPreset(fault), cure: createPreset(cure) };
}

export const SOUND_RAILS: readonly Preset[] = [flythrough, orbit, chase].map(createPreset);

export const RAIL_FAULTS: readonly FaultExample[] = [
  example("rail-direction-jump", corner, cornerCured),
  example("rail-direction-jump", brokenHandles, brokenHandlesCured),
  example("rail-speed-jump", lurch, lurchCured),
  example("rail-acceleration-jump", tug, tugCured),
  example("rail-cusp", cusp, cuspCured),
  example("rail-vertical", loop, loopCured),
  example("rail-abrupt-end", jolt, joltCured),
];
