import type { SolverRun, SolversView } from "../../../sim-worker/studies/solvers/view";
import type { Lane, Series } from "../../features/charts/lane";
import { solverStyle, type ProblemName } from "./solver-style";

const POSITION_TITLES: Record<ProblemName, string> = {
  spring: "Position",
  loaded: "Stretch",
  fall: "Height",
  bounce: "Height",
  slide: "Distance",
  chain: "End's height",
};

export function solverLanes({ runs, coordinates }: SolversView, problem: ProblemName): Lane[] {
  // The truth is dashed, and goes last so that a solver that meets it does not hide it.
  const [truth, ...others] = runs;
  const seriesOf = (shown: SolverRun[], pick: (run: SolverRun) => Float64Array): Series[] =>
    shown.map((run) => ({ ...solverStyle(run.solver, problem), t: run.t, values: pick(run) }));
  const lastCoordinate = ({ t, positions }: SolverRun): Float64Array =>
    t.map((_, step) => positions[(step + 1) * coordinates - 1]);
  const position = seriesOf([...others, truth], lastCoordinate);
  const error = seriesOf(others, (run) => run.error.map((metres) => metres * 1000));
  const energy = seriesOf([...others, truth], (run) => run.energy);
  return [
    { id: "position", title: POSITION_TITLES[problem], unit: "m", series: position },
    { id: "error", title: "Error", unit: "mm", series: error },
    { id: "energy", title: "Energy", unit: "J/kg", series: energy },
  ];
}
