/** What can be wrong with one frame. Stateless, so the renderer and the command share it. */
import type { Camera } from "../../../presets/schema/camera";
import { TARGET_HEIGHT } from "../../../presets/schema/framing";

export const FAULTS = ["offScreen", "hidden", "tooClose", "clipped"] as const;
export type Fault = (typeof FAULTS)[number];

/** A frame's faults are a sum of these. */
export const FAULT_BITS: Record<Fault, number> = {
  offScreen: 1,
  hidden: 2,
  tooClose: 4,
  clipped: 8,
};

export const FAULT_WORDS: Record<Fault, { label: string; help: string }> = {
  offScreen: {
    label: "Off screen",
    help: "The target's centre is outside the picture, or behind the camera.",
  },
  hidden: {
    label: "Hidden",
    help: "The level covers at least four of six points on the target: head, chest, shoulders, hips and knees.",
  },
  tooClose: { label: "Too close", help: "The camera is within 60 cm of the target's centre." },
  clipped: {
    label: "In a wall",
    help: "The camera's near plane cuts the level, so the player sees through it.",
  },
};

/** Metres from a person's middle to their outside. */
const BODY_RADIUS = 0.3;

/** Whether the camera rests inside its target, as a first-person one does, and is not meant to see it. */
export function restsInTarget({ framing, lens }: Camera): boolean {
  const [x, y, z] = framing.offset;
  const radius = (BODY_RADIUS * framing.targetHeight) / TARGET_HEIGHT.initial;
  const isBeside = Math.hypot(x, z) > radius || y < -radius || y > framing.targetHeight + radius;
  return lens.projection === "perspective" && !isBeside;
}
