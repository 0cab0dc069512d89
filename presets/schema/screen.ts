import type { z } from "zod";
import { choice, choiceField, pair, section, type Field, type NumberField } from "./field";

export const SCREEN: Field = {
  label: "Framing on screen",
  help: "Keeps the target's centre at a place in the picture, and never lets it past the limits. It takes over from the aim.",
};

export const SCREEN_MODE = choiceField({
  label: "Frame by",
  help: "Moving slides the camera on the follow spring, and the view keeps its direction. Turning pans and tilts it on the aim spring. An orthographic camera always moves.",
  options: { move: "Moving the camera", turn: "Turning the camera" },
  initial: "move",
});

export const SCREEN_POSITION: NumberField = {
  label: "Rest position",
  help: "Where the target's centre rests. 0 is the middle of the screen, 1 its right or top edge, and −1 its left or bottom edge.",
  unit: "",
  min: -1,
  max: 1,
  initial: 0,
  slider: { min: -0.6, max: 0.6, scale: "linear" },
};

export const SCREEN_DEAD_ZONE: NumberField = {
  label: "Screen dead zone",
  help: "How far the target can stray from its rest position before the camera follows. 1 is half of the screen.",
  unit: "",
  min: 0,
  max: 2,
  initial: 0,
  slider: { min: 0, max: 0.6, scale: "linear" },
};

export const SCREEN_LIMITS: NumberField = {
  label: "Hard limits",
  help: "The furthest that the target ever gets from its rest position, however soft the spring. Only the level's bounds outrank them.",
  unit: "",
  min: 0,
  max: 2,
  initial: 0.8,
  slider: { min: 0, max: 1, scale: "linear" },
};

export const screenSchema = section({
  mode: choice(SCREEN_MODE),
  position: pair(SCREEN_POSITION),
  deadZone: pair(SCREEN_DEAD_ZONE),
  limits: pair(SCREEN_LIMITS),
});

export type Screen = z.output<typeof screenSchema>;
