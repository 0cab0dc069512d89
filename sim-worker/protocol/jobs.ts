import type { Preset } from "../../presets/schema/preset";
import { autoTune } from "../studies/tune/auto-tune";
import { feelMap } from "../studies/feel-map/feel-map";
import { matchRecording } from "../studies/match/match";
import { solversStudy } from "../studies/solvers/study";
import { solversView } from "../studies/solvers/view";
import { checkPreset, type CheckOptions } from "../findings/check";
import { convertToSpring, type Conversion, type Keep } from "../measure/convert";
import type { Finding } from "../findings/finding";
import { frameRatesView } from "../studies/frame-rates/view";
import { depthView } from "../studies/precision/depth-view";
import { precisionFindings } from "../findings/precision";
import { sweepPrecision } from "../studies/precision/sweep";
import { precisionFigures, precisionView } from "../studies/precision/view";
import { compareTables } from "../studies/rails/chord-table";
import { railFindings } from "../findings/rail/findings";
import { railReport } from "../studies/rails/report";
import { railView, type RailRequest } from "../studies/rails/view";
import { simulate } from "../studies/tune/simulate";
import { stepPreviews } from "../studies/tune/step-preview";
import { tuneView } from "../studies/tune/view";
import { engineExport } from "../export/engine-export";
import { report } from "../report/report";
import { traceCsv } from "../export/trace-csv";
import { openPreset } from "../import/exported-preset";
import { importFile } from "../import/import-file";
import { isPreset } from "../import/recognise";
import { startPlay, stepPlay } from "../scenario/play/session";
import { travelRail } from "../scenario/ride";
import { runScenario } from "../scenario/run";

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
