import { parsePreset, type ParsedPreset } from "../presets/parse";
import type { Preset } from "../presets/schema/preset";
import { checkPreset } from "./analysis/check";
import type { Finding } from "./analysis/findings/finding";
import { simulate, type SimulationRequest } from "./analysis/simulate";
import { stepPreviews } from "./analysis/step-preview";
import { tuneView } from "./analysis/tune-view";
import { traceCsv } from "./exporters/trace-csv";
import { runScenario } from "./scenario/run";

/** Everything that the worker can be asked to do. The command calls the same table directly. */
export const jobs = {
  parse: ({ bytes, fileName }: { bytes: Uint8Array; fileName: string }): ParsedPreset =>
    parsePreset(bytes, fileName),
  tune: tuneView,
  stepPreviews,
  simulate,
  check: ({ preset, rates }: { preset: Preset; rates?: number[] }): Finding[] =>
    checkPreset(preset, rates),
  csv: ({ preset, scenario, fps }: SimulationRequest): string[] => [
    ...traceCsv(runScenario(preset, scenario, { fps }).trace),
  ],
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export interface JobRequest {
  id: number;
  name: JobName;
  input: unknown;
}

export type JobReply = { id: number; output: unknown } | { id: number; error: string };
