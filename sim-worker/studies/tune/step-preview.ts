import { STEP_SIZE } from "../../../presets/built-in-scenarios";
import type { Camera } from "../../../presets/schema/camera";
import { runStandardStep, stepResponse, type StepResponse } from "../../measure/feel";

/** Seconds. The same for every preview, so that they can be compared by eye. */
const PREVIEW_DURATION = 2.5;

export interface StepPreview extends StepResponse {
  /** The share of the standard step covered on each frame, along X. */
  curve: Float64Array;
}

export function stepPreview(camera: Camera): StepPreview {
  const { trace } = runStandardStep(camera, 0, { duration: PREVIEW_DURATION });
  return { ...stepResponse(camera), curve: trace.followed[0].map((metres) => metres / STEP_SIZE) };
}
