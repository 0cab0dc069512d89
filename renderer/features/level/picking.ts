import type { Picked } from "../../../sim-worker/level/pick";
import { doc } from "../../state/document.svelte";
import { shownLevel } from "../../state/shown-level.svelte";
import { workers } from "../../state/workers";
import { notices } from "../../ui/notices.svelte";
import type { EditorCamera, Pixel } from "./editor-camera";

/**
 * What blocks under a pixel, below the cut. `null` is a miss, and `undefined` a click that came to
 * nothing: the job failed, or another level has come since.
 */
export async function pickLevel(
  camera: EditorCamera,
  at: Pixel,
): Promise<Picked | null | undefined> {
  const { drawing, ceiling } = shownLevel;
  const { level } = doc.preset;
  const ray = drawing && camera.rayThrough(at, camera.reachOf(drawing), ceiling);
  if (!ray) return null;
  try {
    const picked = await workers.level.run("pick", { level, ...ray });
    return level === doc.preset.level ? picked : undefined;
  } catch (error) {
    notices.error("The click was not placed", (error as Error).message);
    return undefined;
  }
}
