/** The built-in scenarios that show how the follow stage moves. */
import type { ScenarioInput } from "../schema/scenario";

/** Metres in the standard step, on which goals are judged. */
export const STEP_SIZE = 10;

/** Keys along X, each given as [seconds, metres]. */
function alongX(
  interpolation: "step" | "linear",
  ...keys: [number, number][]
): ScenarioInput["target"] {
  return {
    kind: "keys",
    interpolation,
    keys: keys.map(([t, x]) => ({ t, position: [x, 0, 0] })),
  };
}

function fromOrigin(speed: number): ScenarioInput["start"] {
  return { position: [0, 0, 0], velocity: [speed, 0, 0] };
}

export const SPRING_SCENARIOS = {
  step: { duration: 3, start: fromOrigin(0), target: alongX("step", [0, STEP_SIZE]) },
  reversal: {
    duration: 3,
    start: fromOrigin(0),
    target: alongX("step", [0, STEP_SIZE], [0.5, -STEP_SIZE]),
  },
  "run and stop": { duration: 5, target: alongX("linear", [0.5, 0], [3, 15]) },
  circle: { duration: 8, target: { kind: "circle", center: [-5, 0, 0], radius: 5, speed: 6 } },
  jump: {
    duration: 6,
    target: { kind: "jump", speed: 4, height: 2, airTime: 0.8, groundTime: 1 },
  },
  fall: { duration: 3.5, target: { kind: "fall" } },
  bounce: { duration: 10, target: { kind: "bounce", height: 5 } },
  slide: { duration: 3, target: { kind: "slide" } },
  "inherited velocity": {
    duration: 2,
    start: fromOrigin(120),
    target: alongX("step", [0, STEP_SIZE]),
  },
} satisfies Record<string, ScenarioInput>;
