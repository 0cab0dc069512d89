import { SOLVER } from "../../../presets/schema/follow";
import type { BenchSettings } from "../../../sim-worker/studies/solvers/bench";
import type { SolverName } from "../../../sim-worker/studies/solvers/problem";
import type { SeriesStyle } from "../../features/charts/lane";

export type ProblemName = BenchSettings["problem"];

const COLORS = {
  exact: "--series-grey",
  "explicit-euler": "--series-red",
  "semi-implicit-euler": "--series-target",
  verlet: "--series-green",
  rk4: "--series-camera",
} as const;

export function solverStyle(solver: SolverName, problem: ProblemName): SeriesStyle {
  const isTruth = solver === "exact";
  return {
    // A chain has no closed form.
    label: isTruth && problem === "chain" ? "Converged" : SOLVER.options[solver],
    color: COLORS[solver],
    dashed: isTruth,
  };
}
