import { BUILT_IN_NAMES, findScenario } from "../presets/built-in-scenarios";
import { InputError } from "../common/input-error";
import type { Preset } from "../presets/schema/preset";
import type { Scenario } from "../presets/schema/scenario";

export function chooseScenario({ scenarios }: Preset, name: string | undefined): Scenario {
  const scenario = name === undefined ? scenarios[0] : findScenario(scenarios, name);
  if (scenario) return scenario;
  const quoted = (names: string[]): string => names.map((each) => `"${each}"`).join(", ");
  throw new InputError(
    `There is no scenario "${name}". The file has ${quoted(scenarios.map((each) => each.name))}; built in are ${quoted(BUILT_IN_NAMES)}.`,
  );
}
