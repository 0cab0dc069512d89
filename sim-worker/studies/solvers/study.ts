import { BENCH_NUMBERS } from "./bench";
import { bisect } from "../../kernel/search";
import { INTEGRATORS, type IntegratorName } from "../../kernel/spring/integrators";
import { growthPerStep } from "../../kernel/spring/response";
import { StepCoefficients } from "../../kernel/spring/step-coefficients";
import { errorOf, solve, SOLVERS, type Problem, type SolverName, type Visit } from "./problem";
import { BLOWN_UP, problemOf, rangeOf, type SolversRequest } from "./view";

const MAP_SIZE = { columns: 80, rows: 28 };

/** Seconds: the span in which a stability limit is looked for. */
const STEPS_TRIED = [1e-5, 10];

/** An error under this share of the problem's range is rounding. */
const ROUNDING = 1e-11;

export interface SolverStudy {
  solver: SolverName;
  /** `null` where its only error is rounding. */
  order: number | "blows up" | null;
  /** Seconds. `null` if every step is stable, and 0 if none is. */
  stableBelow: number | null;
  /** Powers of ten of the error in metres, by time and then by step, the shortest step first. */
  errors: Float32Array;
}

export interface SolversStudy {
  solvers: SolverStudy[];
  size: typeof MAP_SIZE;
  duration: number;
  stepRange: [number, number];
}

function worstError(problem: Problem, solver: SolverName, dt: number, seconds: number): number {
  let worst = 0;
  const visit: Visit = (state, time) =>
    void (worst = Math.max(worst, errorOf(state, problem.truth(time))));
  solve(problem, solver, dt, visit, Math.round(seconds / dt));
  return worst;
}

/** How many powers of two the error falls by when the step is halved, at steps well inside stability. */
function orderOf(
  problem: Problem,
  solver: SolverName,
  stableBelow: number,
  span: number,
): SolverStudy["order"] {
  // A chain is chaotic, so only its first moments converge.
  const seconds = problem.linear ? problem.duration : 0.5;
  const fine = Math.min(
    seconds / (problem.linear ? 1200 : 400),
    stableBelow > 0 ? stableBelow / 30 : Infinity,
  );
  for (const dt of [fine, 6 * fine]) {
    const window = Math.min(seconds, 4000 * dt);
    // Two halvings, since where a contact falls within a step adds some luck to each.
    const [coarse, finer] = [dt * 2, dt / 2].map((each) =>
      worstError(problem, solver, each, window),
    );
    if (!(Math.max(coarse, finer) <= BLOWN_UP * span)) return "blows up";
    if (finer > ROUNDING * span) return Math.log2(coarse / finer) / 2;
  }
  return null;
}

function isStableAt(problem: Problem, solver: IntegratorName, dt: number): boolean {
  const { linear, start, energy, duration } = problem;
  if (!linear) {
    // Damping can only take energy away, so gaining half as much again is a blow-up.
    let isBounded = true;
    const visit: Visit = (state) => (isBounded = energy(state) <= 1.5 * energy(start));
    solve(problem, solver, dt, visit, Math.max(200, Math.round((2 * duration) / dt)));
    return isBounded;
  }
  const pull = (x: readonly number[], v: readonly number[]): number[] =>
    x.map((each, at) => -linear.stiffness * each - linear.coefficient * v[at]);
  const unitStates = { position: [1, 0], velocity: [0, 1] };
  const { position, velocity } = INTEGRATORS[solver](unitStates, pull, dt);
  const step = new StepCoefficients();
  step.setMove(1 - position[0], position[1], 0);
  step.setVelocity(-velocity[0], velocity[1], 0);
  return growthPerStep(step) <= 1 + 1e-12;
}

function stabilityLimit(problem: Problem, solver: SolverName): number | null {
  if (solver === "exact") return null;
  const isStable = (dt: number): boolean => isStableAt(problem, solver, dt);
  if (!problem.linear) {
    for (let dt = 0.5; dt > 5e-4; dt /= 2)
      if (isStable(dt)) return dt === 0.5 ? null : bisect(2 * dt, dt, isStable, 6);
    return 0;
  }
  if (!isStable(STEPS_TRIED[0])) return 0;
  for (let dt = STEPS_TRIED[0]; dt < STEPS_TRIED[1]; dt *= 1.2)
    if (!isStable(1.2 * dt)) return bisect(1.2 * dt, dt, isStable);
  return null;
}

function errorMap(
  problem: Problem,
  solver: SolverName,
  [shortest, longest]: [number, number],
): Float32Array {
  const { columns, rows } = MAP_SIZE;
  const errors = new Float32Array(columns * rows).fill(Infinity);
  for (let row = 0; row < rows; row++) {
    const dt = shortest * (longest / shortest) ** ((row + 0.5) / rows);
    const cells = errors.subarray(row * columns, (row + 1) * columns);
    let [column, worst] = [0, 0];
    const visit: Visit = (state, time) => {
      worst = Math.max(worst, errorOf(state, problem.truth(time)));
      const reached = Math.min(columns, Math.floor((time / problem.duration) * columns + 1e-9));
      if (!(worst < 1e4)) return false;
      if (reached > column) {
        cells.fill(Math.log10(Math.max(worst, 1e-16)), column, reached);
        [column, worst] = [reached, 0];
      }
      return true;
    };
    solve(problem, solver, dt, visit, Math.ceil(problem.duration / dt));
  }
  return errors;
}

/** What holds whatever the step rate: each solver's order, its stability and its error at every rate. */
export function solversStudy(request: SolversRequest): SolversStudy {
  const problem = problemOf(request);
  const [low, high] = rangeOf(problem);
  const stepRange: [number, number] = [1 / BENCH_NUMBERS.hz.max, 1 / BENCH_NUMBERS.hz.min];
  const solvers = SOLVERS.map((solver): SolverStudy => {
    const stableBelow = stabilityLimit(problem, solver);
    const order =
      solver === "exact" ? null : orderOf(problem, solver, stableBelow ?? Infinity, high - low);
    return { solver, order, stableBelow, errors: errorMap(problem, solver, stepRange) };
  });
  return { solvers, size: MAP_SIZE, duration: problem.duration, stepRange };
}
