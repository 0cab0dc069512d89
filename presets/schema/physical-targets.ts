import { choice, choiceField, kind, number, section, type NumberField } from "./field";

export const GRAVITY: NumberField = {
  label: "Gravity",
  help: "Standard gravity is 9.80665, the equator's 9.78033 and the Moon's 1.62. Games often use 20 or more.",
  unit: "m/s²",
  min: 0.01,
  max: 1000,
  initial: 9.81,
  slider: { min: 1, max: 50, scale: "log" },
};

export const DROP_HEIGHT: NumberField = {
  label: "Drop height",
  help: "Where it starts, at rest.",
  unit: "m",
  min: 0.01,
  max: 1e5,
  initial: 10,
  slider: { min: 0.5, max: 200, scale: "log" },
};

export const DRAG = choiceField({
  label: "Drag",
  help: "Stokes drag grows with the speed, and holds below a Reynolds number of about 1. Newton's grows with its square, and holds above about 1,000.",
  options: { none: "None", stokes: "Stokes", newton: "Newton" },
  initial: "none",
});

export const TERMINAL_SPEED: NumberField = {
  label: "Terminal speed",
  help: "The speed at which drag balances gravity.",
  unit: "m/s",
  min: 0.000001,
  max: 1e9,
  initial: 50,
  slider: { min: 1, max: 100, scale: "log" },
};

export const RESTITUTION: NumberField = {
  label: "Restitution",
  help: "The share of its speed that it keeps at each contact. Height and energy go by its square.",
  unit: "",
  min: 0,
  max: 1,
  initial: 0.8,
  slider: { min: 0, max: 1, scale: "linear" },
};

export const SLIDE_SPEED: NumberField = {
  label: "Starting speed",
  help: "How fast it is going, along X, when it starts to slide.",
  unit: "m/s",
  min: 0.01,
  max: 1e4,
  initial: 5,
  slider: { min: 0.5, max: 50, scale: "log" },
};

export const FRICTION: NumberField = {
  label: "Friction",
  help: "It slows at this share of gravity.",
  unit: "",
  min: 0.001,
  max: 10,
  initial: 0.5,
  slider: { min: 0.05, max: 1.5, scale: "log" },
};

export const fallSchema = section({
  kind: kind("fall"),
  height: number(DROP_HEIGHT),
  gravity: number(GRAVITY),
  drag: choice(DRAG),
  terminalSpeed: number(TERMINAL_SPEED),
});

export const bounceSchema = section({
  kind: kind("bounce"),
  height: number(DROP_HEIGHT),
  gravity: number(GRAVITY),
  restitution: number(RESTITUTION),
});

export const slideSchema = section({
  kind: kind("slide"),
  speed: number(SLIDE_SPEED),
  friction: number(FRICTION),
  gravity: number(GRAVITY),
});
