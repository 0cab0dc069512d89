import type { z } from "zod";
import {
  choice,
  choiceField,
  flag,
  number,
  section,
  type FlagField,
  type Field,
  type NumberField,
} from "./field";

export const TIMESTEP: Field = {
  label: "Timestep",
  help: "When the camera moves: on a fixed tick, or once a frame.",
};

export const TIMESTEP_MODE = choiceField({
  label: "Update",
  help: "A fixed tick moves the camera the same way at every frame rate, one tick behind. Once a frame has no delay, but only an exact spring keeps its feel.",
  options: { fixed: "On a fixed tick", frame: "Once a frame" },
  initial: "fixed",
});

export const TICK_RATE: NumberField = {
  label: "Fixed timestep",
  help: "How often the camera itself ticks. Match your game's physics rate; a lower rate adds delay.",
  unit: "Hz",
  min: 1,
  max: 10_000,
  initial: 60,
  slider: { min: 10, max: 240, scale: "log" },
};

export const MAX_FRAME_DT: NumberField = {
  label: "Frame clamp",
  help: "The most that one frame may advance the camera. After a longer hitch it is left behind, and catches up.",
  unit: "s",
  min: 0.0001,
  max: 3600,
  initial: 0.25,
  slider: { min: 0.01, max: 1, scale: "log" },
};

export const RENDER_INTERPOLATION: FlagField = {
  label: "Render interpolation",
  initial: true,
  help: "Blends the last two ticks on each frame. Without it the camera judders whenever frames and ticks do not line up.",
};

export const timestepSchema = section({
  mode: choice(TIMESTEP_MODE),
  hz: number(TICK_RATE),
  maxFrameDt: number(MAX_FRAME_DT),
  interpolate: flag(RENDER_INTERPOLATION),
});

export type Timestep = z.output<typeof timestepSchema>;
