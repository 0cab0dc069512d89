import type { z } from "zod";
import {
  choice,
  choiceField,
  flag,
  limit,
  number,
  section,
  type Field,
  type NumberField,
} from "./field";

function length(
  label: string,
  help: string,
  initial: number,
  min: number,
  max: number,
): NumberField {
  return {
    label,
    help,
    unit: "m",
    min: 0.0001,
    max: 2e9,
    initial,
    slider: { min, max, scale: "log" },
  };
}

/** Not part of a preset: where the Precision workspace and command run it. */
export const DISTANCE: NumberField = {
  ...length("Distance", "How far from the world's origin, along X, the camera is.", 10_000, 1, 1e9),
  min: 0,
  max: 1e9,
};

export const WORLD_SIZE = length(
  "World width",
  "From edge to edge, with the origin in the middle. When it is set, the budget is checked at the edge.",
  40_000,
  100,
  1e8,
);

export const STRATEGY = choiceField({
  label: "Strategy",
  help: "How your engine holds positions. Unity and a stock Godot are float32, and Unreal 5 is float64 and camera-relative.",
  options: {
    float32: "Float32 world",
    float32Gpu: "Float32 on the GPU",
    floatingOrigin: "Floating origin",
    float64: "Float64, relative",
  },
  initial: "float32",
});

export type Strategy = keyof typeof STRATEGY.options;
export const STRATEGIES = Object.keys(STRATEGY.options) as Strategy[];

export const REBASE_DISTANCE: NumberField = {
  ...length(
    "Rebase distance",
    "With a floating origin, the world is moved back whenever the camera gets this far out.",
    500,
    10,
    100_000,
  ),
  min: 1,
};

export const PIXEL_BUDGET: NumberField = {
  label: "Jitter budget",
  help: "The most shake that you accept. Around half a pixel, it starts to show on sharp edges.",
  unit: "px",
  min: 0.0001,
  max: 10_000,
  initial: 0.5,
  slider: { min: 0.01, max: 10, scale: "log" },
};

export const SCREEN_LINES: NumberField = {
  label: "Screen height",
  help: "Twice the lines show twice the shake.",
  unit: "px",
  min: 1,
  max: 100_000,
  initial: 1080,
  integer: true,
};

export const VIEWING_DISTANCE = length(
  "Viewing distance",
  "To the nearest thing that the player watches, such as a held weapon. When it is not set, the length of the offset, or else 5 m.",
  5,
  0.2,
  100,
);

export const NEAR_PLANE = length(
  "Near plane",
  "Twice as far out halves the gap that fights.",
  0.1,
  0.01,
  10,
);
export const FAR_PLANE = length(
  "Far plane",
  "It hardly changes the depth precision.",
  10_000,
  100,
  1e6,
);
export const SURFACE_GAP = length(
  "Surface gap",
  "Between two surfaces that must not fight, such as a sign and its wall.",
  0.02,
  0.001,
  10,
);
export const SURFACE_DISTANCE = length(
  "Seen from",
  "How far off those surfaces must still be told apart.",
  300,
  1,
  100_000,
);

export const DEPTH_FORMAT = choiceField({
  label: "Depth buffer",
  help: "What each pixel's depth is stored as.",
  options: { "16-bit": "16-bit", "24-bit": "24-bit", float32: "Float32" },
  initial: "24-bit",
});

export const REVERSED_DEPTH: Field = {
  label: "Reversed depth",
  help: "Stores 1 at the near plane and 0 at the far one. It helps only a float32 buffer, and that enormously.",
};

const depthSchema = section({
  near: number(NEAR_PLANE),
  far: number(FAR_PLANE),
  format: choice(DEPTH_FORMAT),
  reversed: flag(REVERSED_DEPTH),
  gap: number(SURFACE_GAP),
  distance: number(SURFACE_DISTANCE),
});

export const worldSchema = section({
  size: limit(WORLD_SIZE),
  strategy: choice(STRATEGY),
  rebaseDistance: number(REBASE_DISTANCE),
  pixelBudget: number(PIXEL_BUDGET),
  screenHeight: number(SCREEN_LINES),
  viewingDistance: limit(VIEWING_DISTANCE),
  depth: depthSchema.prefault({}),
});

export type World = z.output<typeof worldSchema>;
export type Depth = World["depth"];

/** What a preset with no `world` is judged by. */
export const DEFAULT_WORLD: World = worldSchema.parse({});
