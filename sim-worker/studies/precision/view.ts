import { STRATEGIES, type Strategy } from "../../../presets/schema/world";
import type { Trace } from "../../scenario/trace";
import { difference } from "../../measure/plot";
import { jitterAt } from "../../measure/precision/jitter";
import {
  measurePrecision,
  prepareRuns,
  stallProbe,
  type PrecisionFigures,
} from "../../measure/precision/measure";
import type { Picture } from "../../measure/precision/picture";
import { LONGEST_SHOWN, type PrecisionSubject } from "../../measure/precision/runs";

type PlacedSubject = PrecisionSubject & { distance: number };

/** `stall` is in metres, and `null` for a camera on a rail. */
export type StrategyFigures = Record<Strategy, PrecisionFigures & { stall: number | null }>;

/** One side of the split view. The columns are in metres. */
export interface PrecisionTake {
  trace: Trace;
  move: Float64Array;
  error: Float64Array;
}

export interface PrecisionView {
  figures: StrategyFigures;
  /** The one along which the camera travels furthest, and the takes' columns lie. */
  axis: number;
  /** The preset's own strategy, and float64 beside it. */
  chosen: PrecisionTake;
  ideal: PrecisionTake;
}

function compare(
  request: PlacedSubject,
  longest?: number,
): { figures: StrategyFigures; axis: number; take: (strategy: Strategy) => PrecisionTake } {
  const { distance } = request;
  const runs = prepareRuns(request, longest);
  const { axis } = runs;
  const stall = stallProbe(runs);
  const figures = {} as StrategyFigures;
  const pictures = {} as Record<Strategy, Picture>;
  for (const strategy of STRATEGIES) {
    const measured = measurePrecision(runs, strategy, runs.run(strategy, distance));
    const jitterPixels = jitterAt(runs, strategy, distance, measured.figures.jitterPixels);
    figures[strategy] = { ...measured.figures, jitterPixels, stall: stall(strategy, distance) };
    pictures[strategy] = measured.picture;
  }
  const take = (strategy: Strategy): PrecisionTake => {
    const { trace } = pictures[strategy];
    const along = trace.position[axis];
    const move = along.map((value, frame) => value - along[Math.max(0, frame - 1)]);
    return { trace, move, error: difference(along, runs.reference.trace.position[axis]) };
  };
  return { figures, axis, take };
}

export function precisionFigures(request: PlacedSubject): StrategyFigures {
  return compare(request).figures;
}

export function precisionView(request: PlacedSubject): PrecisionView {
  const { figures, axis, take } = compare(request, LONGEST_SHOWN);
  return {
    figures,
    axis,
    chosen: take(request.world?.strategy ?? "float32"),
    ideal: take("float64"),
  };
}
