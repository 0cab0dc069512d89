import type { FeelMap } from "../../../../sim-worker/studies/feel-map/feel-map";
import { GOAL_WORDS } from "../../../../sim-worker/measure/goal-words";
import {
  DAMPING_RANGE,
  MAP_SIZE,
  STIFFNESS_RANGE,
} from "../../../../sim-worker/studies/feel-map/map-axes";
import { formatNumber } from "../../../../common/units";
import type { HeatGrid } from "../../../features/charts/heat-grid";

export type MapFigure = keyof FeelMap["figures"];

interface FigureStyle {
  label: string;
  unit: string;
  /** What a blank cell means. */
  blank: string;
  format: (value: number) => string;
}

export const MAP_FIGURES: Record<MapFigure, FigureStyle> = {
  settleTime: { label: "Settling", unit: "s", blank: "Does not settle", ...GOAL_WORDS.settleTime },
  overshoot: { label: "Overshoot", unit: "%", blank: "No arrival", ...GOAL_WORDS.maxOvershoot },
  lag: { label: "Lag", unit: "m", blank: "No figure", ...GOAL_WORDS.maxLag },
  peakAcceleration: {
    label: "Acceleration",
    unit: "m/s²",
    blank: "No figure",
    ...GOAL_WORDS.maxPeakAcceleration,
  },
};

/** Leaves out the outermost hundredths, so that a few wild cells do not take the whole ramp. */
function usualRange(values: Float32Array): [number, number] | null {
  const sorted = values.filter(Number.isFinite).sort();
  if (sorted.length === 0) return null;
  const [low, high] = [0.01, 0.99].map((share) => sorted[Math.floor(share * sorted.length)]);
  return [low, high];
}

/** `null` if no cell has this figure: a target that never stops has no settling time. */
export function mapGrid(map: FeelMap, figure: MapFigure): HeatGrid | null {
  const values = map.figures[figure];
  const range = usualRange(values);
  if (!range) return null;
  const { label, unit } = MAP_FIGURES[figure];
  const isShare = figure === "overshoot";
  const high = Math.max(range[1], 0.01);
  const low = isShare ? 0 : Math.min(Math.max(range[0], high / 1e4), high / 1.1);
  return {
    columns: MAP_SIZE,
    rows: MAP_SIZE,
    x: { title: "Stiffness (/s²)", range: STIFFNESS_RANGE, log: true },
    y: { title: "Damping ratio", range: DAMPING_RANGE, log: true },
    color: {
      title: `${label} (${unit})`,
      range: [low, high],
      log: high > 4 * low && !isShare,
      format: (value) => formatNumber(isShare ? 100 * value : value),
    },
    values,
    hatched: map.unstable,
    outlined: map.meetsGoals,
  };
}
