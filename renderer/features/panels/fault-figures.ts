/** How a run and live play both word the faults of a picture. */
import { formatPercent } from "../../../common/units";
import type { Camera } from "../../../presets/schema/camera";
import type { Field } from "../../../presets/schema/field";
import { restsInTarget, type Fault } from "../../../sim-worker/measure/picture/faults";

export const IN_VIEW: Field = {
  label: "In view",
  help: "The share of frames on which the player can see the target: it is on screen, and the level does not hide it.",
};

export const UPSIDE_DOWN = "Upside down";

/** One bad frame in an hour must not round to none. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  return share < 1 && share > 0.999 ? ">99.9%" : formatPercent(share);
}

/** What stands in place of a figure that would be 0 or 100% whatever the camera did. */
export function whyNotJudged(fault: Fault, camera: Camera, hasLevel: boolean): string | null {
  if (restsInTarget(camera)) return "–";
  const needsDepth = fault === "tooClose" || fault === "clipped";
  if (needsDepth && camera.lens.projection === "orthographic") return "Not in 2D";
  return !hasLevel && (fault === "hidden" || fault === "clipped") ? "No walls" : null;
}
