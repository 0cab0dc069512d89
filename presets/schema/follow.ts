import type { z } from "zod";
import {
  choice,
  choiceField,
  flag,
  limit,
  perAxis,
  section,
  type FlagField,
  type Field,
  type NumberField,
} from "./field";

export const FOLLOW: Field = { label: "Follow", help: "How the camera is drawn after its target." };

export const LAW = choiceField({
  label: "Law",
  help: "The rule that moves the camera towards its target. The four beside the spring are the ones that games commonly use.",
  options: {
    spring: "Spring",
    lerp: "Lerp by a factor",
    exponential: "Exponential decay",
    "interp-to": "Interp To",
    "smooth-damp": "SmoothDamp",
  },
  initial: "spring",
});

export const SOLVER = choiceField({
  label: "Solver",
  help: "How the spring is stepped. The exact one is right at any step length; the others drift, and blow up when a step is too long.",
  options: {
    exact: "Exact",
    "semi-implicit-euler": "Semi-implicit Euler",
    "explicit-euler": "Explicit Euler",
    verlet: "Velocity Verlet",
    rk4: "Runge-Kutta 4",
  },
  initial: "exact",
});

export const TARGET_SAMPLING = choiceField({
  label: "Target sampling",
  help: "Where the spring takes the target to be during a step. Holding it still makes the lag change with the step length.",
  options: { linear: "Moves in a line", hold: "Holds still" },
  initial: "linear",
});

export const FOLLOW_AXES = choiceField({
  label: "Axes",
  help: "What X, Y and Z mean in the springs, look-ahead and dead zone. In the heading's frame X is sideways and Z is fore and aft, whichever way the target drives.",
  options: { world: "The world's", heading: "The heading's" },
  initial: "world",
});

export const DAMPING_RATIO: NumberField = {
  label: "Damping",
  help: "Below 1 the camera swings past its target; above 1 it creeps in. A ratio, not seconds as in Cinemachine.",
  unit: "",
  min: 0,
  max: 1000,
  initial: 1,
  slider: { min: 0.1, max: 4, scale: "log" },
};

export const STIFFNESS: NumberField = {
  label: "Stiffness",
  help: "How hard the camera is pulled. Four times as much halves both the lag and the settling time.",
  unit: "/s²",
  min: 0.000001,
  max: 1e8,
  initial: 64,
  slider: { min: 1, max: 2500, scale: "log" },
};

export const MAX_SPEED: NumberField = {
  label: "Velocity limit",
  help: "Caps the camera's speed, so that big jumps do not whip. Keep it above the target's top speed.",
  unit: "m/s",
  min: 0.000001,
  max: 1e9,
  initial: 30,
  slider: { min: 1, max: 200, scale: "log" },
};

export const FEED_FORWARD: NumberField = {
  label: "Feed-forward",
  help: "The share of the target's velocity that the camera matches outright. At 1 it has no lag at a steady speed, but swings past when the target stops.",
  unit: "",
  min: 0,
  max: 1,
  initial: 0,
  slider: { min: 0, max: 1, scale: "linear" },
};

export const MAX_LAG: NumberField = {
  label: "Maximum lag",
  help: "The furthest that the camera may trail. Past it the camera is dragged along, whatever the velocity limit.",
  unit: "m",
  min: 0,
  max: 1e9,
  initial: 4,
  slider: { min: 0.1, max: 30, scale: "log" },
};

export const LERP_FACTOR: NumberField = {
  label: "Lerp factor",
  help: "The share of the gap that closes on each step, however long the step is.",
  unit: "",
  min: 0.000001,
  max: 1,
  initial: 0.1,
  slider: { min: 0.01, max: 1, scale: "log" },
};

export const DECAY_RATE: NumberField = {
  label: "Decay rate",
  help: "The gap shrinks by a factor of e this many times a second.",
  unit: "/s",
  min: 0.000001,
  max: 1e6,
  initial: 5,
  slider: { min: 0.5, max: 60, scale: "log" },
};

export const INTERP_SPEED: NumberField = {
  label: "Interp speed",
  help: "Each step closes this number, times the step's length, of the gap.",
  unit: "/s",
  min: 0.000001,
  max: 1e6,
  initial: 10,
  slider: { min: 0.5, max: 100, scale: "log" },
};

export const INTERP_CLAMP: FlagField = {
  label: "Stop at the target",
  initial: true,
  help: "Keeps a long step from closing more than the whole gap. Godot's Camera2D does not.",
};

export const SMOOTH_TIME: NumberField = {
  label: "Smooth time",
  help: "About how many seconds the camera runs behind a moving target.",
  unit: "s",
  min: 0.0001,
  max: 10_000,
  initial: 0.3,
  slider: { min: 0.02, max: 3, scale: "log" },
};

export const followSchema = section({
  law: choice(LAW),
  solver: choice(SOLVER),
  targetSampling: choice(TARGET_SAMPLING),
  dampingRatio: perAxis(DAMPING_RATIO),
  stiffness: perAxis(STIFFNESS),
  feedForward: perAxis(FEED_FORWARD),
  factor: perAxis(LERP_FACTOR),
  rate: perAxis(DECAY_RATE),
  speed: perAxis(INTERP_SPEED),
  clamp: flag(INTERP_CLAMP),
  smoothTime: perAxis(SMOOTH_TIME),
  maxSpeed: limit(MAX_SPEED),
  maxLag: limit(MAX_LAG),
  axes: choice(FOLLOW_AXES),
});

export type Follow = z.output<typeof followSchema>;
export type Law = Follow["law"];

/** The keys of `follow` that only one law reads. */
export const LAW_KEYS: Record<Law, readonly (keyof Follow)[]> = {
  spring: ["solver", "targetSampling", "dampingRatio", "stiffness", "feedForward"],
  lerp: ["factor"],
  exponential: ["rate"],
  "interp-to": ["speed", "clamp"],
  "smooth-damp": ["smoothTime"],
};

/** The number that sets how tightly each law follows. */
export const LAW_STRENGTH = {
  spring: { key: "stiffness", field: STIFFNESS },
  lerp: { key: "factor", field: LERP_FACTOR },
  exponential: { key: "rate", field: DECAY_RATE },
  "interp-to": { key: "speed", field: INTERP_SPEED },
  "smooth-damp": { key: "smoothTime", field: SMOOTH_TIME },
} as const satisfies Record<Law, { key: keyof Follow; field: NumberField }>;
