import type { SolversStudy, SolverStudy } from "../../../sim-worker/studies/solvers/study";
import { formatLength, roundToDigits, withUnit } from "../../../common/units";
import type { HeatGrid } from "../../features/charts/heat-grid";

/** Metres. The same for every solver and problem, so that their maps can be compared. */
const COLOR_RANGE = [1e-6, 10] as const;

export function formatDt(seconds: number): string {
  return seconds < 1 ? withUnit(seconds * 1000, "ms") : withUnit(seconds, "s");
}

/** Steps a second, in a row of the map. */
export function rateOfRow({ stepRange: [low, high], size }: SolversStudy, row: number): number {
  return roundToDigits(1 / (low * (high / low) ** ((row + 0.5) / size.rows)));
}

function isUnstable(study: SolversStudy, { stableBelow }: SolverStudy, cell: number): boolean {
  return 1 / rateOfRow(study, Math.floor(cell / study.size.columns)) > (stableBelow ?? Infinity);
}

/** The lowest rate on the map at and above which it is stable and its error allowed. `null` if there is none. */
export function lowestTrustedRate(
  study: SolversStudy,
  solver: SolverStudy,
  allowed: number,
): number | null {
  const { columns, rows } = study.size;
  const firstMiss = solver.errors.findIndex(
    (power, cell) => !(10 ** power <= allowed) || isUnstable(study, solver, cell),
  );
  const trustedRows = firstMiss < 0 ? rows : Math.floor(firstMiss / columns);
  return trustedRows === 0 ? null : rateOfRow(study, trustedRows - 1);
}

export function errorGrid(study: SolversStudy, solver: SolverStudy, allowed: number): HeatGrid {
  const values = Float64Array.from(solver.errors, (power) => 10 ** power);
  return {
    ...study.size,
    x: { title: "Time (s)", range: [0, study.duration], log: false },
    y: {
      title: "Step (ms)",
      range: study.stepRange,
      log: true,
      format: (seconds) => withUnit(seconds * 1000, ""),
    },
    color: { title: "Error", range: COLOR_RANGE, log: true, format: formatLength },
    values,
    hatched: Uint8Array.from(values, (_, cell) => Number(isUnstable(study, solver, cell))),
    outlined: Uint8Array.from(values, (metres) => Number(metres <= allowed)),
  };
}
