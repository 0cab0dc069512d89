import type { Preset } from "../presets/schema/preset";
import { autoTune } from "./analysis/auto-tune/auto-tune";
import { feelMap } from "./analysis/feel-map/feel-map";
import { matchRecording } from "./analysis/match/match";
import { solversStudy } from "./analysis/solvers/study";
import { solversView } from "./analysis/solvers/view";
import { checkPreset, type CheckOptions } from "./analysis/check";
import { convertToSpring, type Conversion, type Keep } from "./analysis/convert";
import type { Finding } from "./analysis/findings/finding";
import { frameRatesView } from "./analysis/frame-rates-view";
import { depthView } from "./analysis/precision/depth-view";
import { precisionFindings } from "./analysis/precision/findings";
import { sweepPrecision } from "./analysis/precision/sweep";
import { precisionFigures, precisionView } from "./analysis/precision/view";
import { compareTables } from "./analysis/rail/chord-table";
import { railFindings } from "./analysis/rail/findings";
import { railReport } from "./analysis/rail/report";
import { railView, type RailRequest } from "./analysis/rail/view";
import { simulate } from "./analysis/simulate";
import { stepPreviews } from "./analysis/step-preview";
import { tuneView } from "./analysis/tune-view";
import { engineExport } from "./exporters/engine-export";
import { report } from "./exporters/report/report";
import { traceCsv } from "./exporters/trace-csv";
import { openPreset } from "./importers/exported-preset";
import { importFile } from "./importers/import-file";
import { isPreset } from "./importers/recognise";
import { startPlay, stepPlay } from "./play/session";
import { travelRail } from "./scenario/ride";
import { runScenario } from "./scenario/run";

/** An hour at 60 fps. A longer trip along a rail is written at a lower rate. */
const MOST_CSV_FRAMES = 216_000;

/** Everything that the worker can be asked to do. The command calls the same table directly. */
export const jobs = {
  parse: openPreset,
  isPreset,
  importFile,
  tune: tuneView,
  feelMap,
  autoTune,
  match: matchRecording,
  solvers: solversView,
  solversStudy,
  frameRates: frameRatesView,
  convert: ({ preset, fps, keep }: { preset: Preset; fps: number; keep: Keep }): Conversion =>
    convertToSpring(preset, fps, keep),
  rail: railView,
  railReport,
  railFindings: ({ preset, scenario }: RailRequest): Finding[] => railFindings(preset, scenario),
  railTables: compareTables,
  precision: precisionView,
  precisionFigures,
  precisionSweep: sweepPrecision,
  precisionFindings,
  depth: depthView,
  stepPreviews,
  startPlay,
  stepPlay,
  simulate,
  check: ({ preset, ...options }: { preset: Preset } & CheckOptions): Finding[] =>
    checkPreset(preset, options),
  engineExport,
  report,
  csv: ({ preset, scenario, onRail }: RailRequest & { onRail: boolean }): string[] => [
    ...traceCsv(
      onRail ? travelRail(preset, scenario, MOST_CSV_FRAMES) : runScenario(preset, scenario).trace,
    ),
  ],
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export type JobProgress<Name extends JobName> =
  Parameters<(typeof jobs)[Name]> extends [unknown, ((progress: infer Progress) => void)?]
    ? Progress
    : never;

export interface JobRequest {
  id: number;
  name: JobName;
  input: unknown;
}

/** A job may report on its way, through its second argument, any number of times before it ends. */
export type JobReply = { id: number } & (
  { output: unknown } | { error: string } | { progress: unknown }
);
