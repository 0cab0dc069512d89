import { TERMINAL_SPEED } from "../../../presets/schema/physical-targets";
import {
  scenarioSchema,
  type Scenario,
  type ScenarioInput,
} from "../../../presets/schema/scenario";
import type { BenchSettings } from "../../../sim-worker/studies/solvers/bench";
import type { SolversView } from "../../../sim-worker/studies/solvers/view";
import { roundToDigits } from "../../../common/units";

/** Seconds added to the motion, in which the camera settles. */
const SETTLING_TIME = 1.5;

function targetOf(
  settings: BenchSettings,
  { terminal }: SolversView,
): ScenarioInput["target"] | null {
  const { problem: kind, gravity, drag, restitution, speed, friction } = settings;
  if (kind === "bounce") return { kind, height: settings.bounceHeight, gravity, restitution };
  if (kind === "slide") return { kind, speed, friction, gravity };
  if (kind !== "fall") return null;
  const { min, max, initial } = TERMINAL_SPEED;
  const terminalSpeed = Math.min(max, Math.max(min, roundToDigits(terminal?.speed ?? initial, 5)));
  return { kind, height: settings.fallHeight, gravity, drag, terminalSpeed };
}

/** The problem as a target for the camera to follow. `null` if it is not one. */
export function benchScenario(settings: BenchSettings, view: SolversView): Scenario | null {
  const target = targetOf(settings, view);
  const duration = roundToDigits(view.duration + SETTLING_TIME);
  // Under its bare name it would hide the built-in scenario.
  const name = `${settings.problem} from Solvers`;
  return target && scenarioSchema.parse({ name, duration, target });
}
