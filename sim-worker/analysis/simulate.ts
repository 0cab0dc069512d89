import type { Preset } from "../../presets/schema/preset";
import type { Scenario } from "../../presets/schema/scenario";
import { runScenario } from "../scenario/run";
import type { Trace } from "../scenario/trace";
import { runFindings } from "./check";
import type { Finding } from "./findings/finding";
import { screenJitter } from "./jitter";
import { measure, type Metrics } from "./metrics";

export interface SimulationRequest {
  preset: Preset;
  scenario: Scenario;
  fps: number;
}

export interface Simulation {
  trace: Trace;
  metrics: Metrics & { jitterPixels: number };
  findings: Finding[];
}

export function simulate({ preset, scenario, fps }: SimulationRequest): Simulation {
  const run = runScenario(preset, scenario, { fps });
  const metrics = { ...measure(run.trace), jitterPixels: screenJitter(run).size };
  return { trace: run.trace, metrics, findings: runFindings(run) };
}
