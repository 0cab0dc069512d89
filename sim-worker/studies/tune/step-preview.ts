import { STEP_SIZE } from "../../../presets/built-in-scenarios";
import type { Preset } from "../../../presets/schema/preset";
import { runStandardStep, stepResponse, type StepResponse } from "../../measure/feel";

/** Seconds. The same for every preview, so that they can be compared by eye. */
const PREVIEW_DURATION = 2.5;

export interface StepPreview extends StepResponse {
  /** The share of the standard step covered on each frame, along X. */
  curve: Float64Array;
}

function stepCurve(preset: Preset): Float64Array {
  const { trace } = runStandardStep(preset, 0, { duration: PREVIEW_DURATION });
  return trace.followed[0].map((metres) => metres / STEP_SIZE);
}

export function stepPreviews(presets: readonly Preset[]): StepPreview[] {
  return presets.map((preset) => ({
    ...stepResponse(preset),
    curve: stepCurve(preset),
  }));
}
