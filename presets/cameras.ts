/** The only code that knows where in a file a camera's settings lie. */
import { CAMERA_SECTIONS, type Camera } from "./schema/camera";
import type { Preset } from "./schema/preset";

/** It holds every section, so that assigning it to another camera switches stages off too. */
export function cameraOf(preset: Preset): Camera {
  const sections = preset as Preset & Camera;
  return Object.fromEntries(CAMERA_SECTIONS.map((key) => [key, sections[key]])) as Camera;
}

/** Runs `edit` on the camera in an immer draft of a preset. */
export function editCamera(draft: Preset, edit: (camera: Camera) => void): void {
  edit(draft as Preset & Camera);
}
