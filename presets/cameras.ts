/** The only code that knows where in a file a camera's settings lie. */
import { CAMERA_SECTIONS, type Camera } from "./schema/camera";
import type { Preset } from "./schema/preset";

/** The name of the camera that the top-level sections make. */
export const MAIN_CAMERA = "main";

/** What a file holds for all of its cameras alike. */
export type Surroundings = Pick<Preset, "goals" | "scenarios" | "level" | "rail" | "world">;

/** What an analysis takes: one camera, beside the parts of its surroundings that it uses. */
export type Subject<Part extends keyof Surroundings = keyof Surroundings> = {
  camera: Camera;
} & Pick<Surroundings, Part> &
  LevelIf<Part>;

/** The key is required, so that the compiler finds any place that forgets to hand the level on. */
type LevelIf<Part> = "level" extends Part ? { level: Preset["level"] } : unknown;

/** It holds every section, so that assigning it to another camera switches stages off too. */
export function cameraOf(preset: Preset): Camera {
  const sections = preset as Preset & Camera;
  return Object.fromEntries(CAMERA_SECTIONS.map((key) => [key, sections[key]])) as Camera;
}

export function subjectOf(preset: Preset): Subject {
  const { goals, scenarios, level, rail, world } = preset;
  return { camera: cameraOf(preset), goals, scenarios, level, rail, world };
}

/** Runs `edit` on the camera in an immer draft of a preset. */
export function editCamera(draft: Preset, edit: (camera: Camera) => void): void {
  edit(draft as Preset & Camera);
}
