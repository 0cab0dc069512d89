import { MAX_SCENARIO_NAME, scenarioSchema, type Scenario } from "./schema/scenario";
import { SPRING_SCENARIOS } from "./scenarios/springs";
import { STAGE_SCENARIOS } from "./scenarios/stages";

export { STEP_SIZE } from "./scenarios/springs";

const BUILT_INS = { ...SPRING_SCENARIOS, ...STAGE_SCENARIOS };

export type BuiltInName = keyof typeof BUILT_INS;

export const BUILT_IN_NAMES = Object.keys(BUILT_INS) as BuiltInName[];

export function builtInScenario(name: BuiltInName): Scenario {
  return scenarioSchema.parse({ name, ...BUILT_INS[name] });
}

/** The preset's own scenario of that name, or else the built-in one. */
export function findScenario(own: readonly Scenario[], name: string): Scenario | undefined {
  const fold = (text: string): string => text.toLowerCase().replace(/[-_]/g, " ");
  const builtIn = BUILT_IN_NAMES.find((each) => fold(each) === fold(name));
  return (
    own.find((scenario) => scenario.name === name) ??
    own.find((scenario) => fold(scenario.name) === fold(name)) ??
    (builtIn && builtInScenario(builtIn))
  );
}

/** `wanted`, with a number after it if another scenario has that name. */
export function freeScenarioName(own: readonly Scenario[], wanted: string): string {
  let name = wanted.slice(0, MAX_SCENARIO_NAME);
  for (let count = 2; own.some((each) => each.name === name); count++) {
    name = `${wanted.slice(0, MAX_SCENARIO_NAME - 4)} ${count}`;
  }
  return name;
}
