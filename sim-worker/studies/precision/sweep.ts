import { DISTANCE, STRATEGIES, type Strategy } from "../../../presets/schema/world";
import { jitterAt, standIn } from "../../measure/precision/jitter";
import { prepareRuns } from "../../measure/precision/measure";
import { LONGEST_SHOWN, type PrecisionSubject } from "../../measure/precision/runs";

const POWERS = Array.from({ length: Math.ceil(Math.log2(DISTANCE.max)) }, (_, power) => 2 ** power);

export interface PrecisionSweep {
  distances: number[];
  jitterPixels: Record<Strategy, number[]>;
  /** Metres out to which the budget holds. `null` if it holds all the way to 1e9 m. */
  safeRadius: Record<Strategy, number | null>;
  /** For a floating origin. `null` if no distance would hold the budget, or none is needed. */
  rebaseDistance: number | null;
}

export function sweepPrecision(subject: PrecisionSubject): PrecisionSweep {
  const runs = prepareRuns(subject, LONGEST_SHOWN);
  const distances = POWERS.map(standIn);
  const sweep = { distances, jitterPixels: {}, safeRadius: {} } as PrecisionSweep;
  for (const strategy of STRATEGIES) {
    const jitter = distances.map((distance) => jitterAt(runs, strategy, distance));
    const firstOver = jitter.findIndex((pixels) => !(pixels <= runs.world.pixelBudget));
    sweep.jitterPixels[strategy] = jitter;
    const isEverSafe = firstOver !== 0 && jitterAt(runs, strategy, 0) <= runs.world.pixelBudget;
    sweep.safeRadius[strategy] = isEverSafe ? (POWERS[firstOver] ?? null) : 0;
  }
  // Half the safe radius, so that what the camera looks at is inside it too.
  const { float32: radius } = sweep.safeRadius;
  return { ...sweep, rebaseDistance: radius ? radius / 2 : null };
}
