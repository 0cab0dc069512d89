import type { Triple } from "./schema/field";
import type { Scenario } from "./schema/scenario";
import type { Target } from "./schema/target";

/** Metres in the standard step, on which goals are judged. */
export const STEP_SIZE = 10;

/** Keys along X, each given as [seconds, metres]. */
function alongX(interpolation: "step" | "linear", ...keys: [number, number][]): Target {
  return {
    kind: "keys",
    interpolation,
    keys: keys.map(([t, x]) => ({ t, position: [x, 0, 0] })),
  };
}

function fromOrigin(speed: number): { position: Triple; velocity: Triple } {
  return { position: [0, 0, 0], velocity: [speed, 0, 0] };
}

const BUILT_INS = {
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
  "inherited velocity": {
    duration: 2,
    start: fromOrigin(120),
    target: alongX("step", [0, STEP_SIZE]),
  },
} satisfies Record<string, Omit<Scenario, "name">>;

export type BuiltInName = keyof typeof BUILT_INS;

export const BUILT_IN_NAMES = Object.keys(BUILT_INS) as BuiltInName[];

export function builtInScenario(name: BuiltInName): Scenario {
  return { name, ...structuredClone(BUILT_INS[name]) } as Scenario;
}

/** The preset's own scenario of that name, or else the built-in one. */
export function findScenario(own: readonly Scenario[], name: string): Scenario | undefined {
  const fold = (text: string): string => text.toLowerCase().replace(/[-_]/g, " ");
  const builtIn = BUILT_IN_NAMES.find((each) => each === fold(name));
  return (
    own.find((scenario) => scenario.name === name) ??
    own.find((scenario) => fold(scenario.name) === fold(name)) ??
    (builtIn && builtInScenario(builtIn))
  );
}
