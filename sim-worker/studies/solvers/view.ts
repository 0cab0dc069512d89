import type { BenchSettings } from "./bench";
import type { Spring } from "../../kernel/spring/spring";
import { finiteOrNull } from "../../measure/metrics";
import { hangingChain, worstStretch } from "./chain";
import { bouncing, fallOf, freeFall, loadedSpring, ownSpring, sliding } from "./point-problems";
import { errorOf, solve, SOLVERS, type Problem, type SolverName } from "./problem";

/** A run that is this many times its whole range off the truth has blown up, and ends there. */
export const BLOWN_UP = 3;

export interface SolversRequest {
  settings: BenchSettings;
  /** The designer's own. */
  spring: Spring;
}

export interface SolverRun {
  solver: SolverName;
  t: Float64Array;
  /** Every coordinate at each step, one step after another. */
  positions: Float64Array;
  /** Metres off the truth, signed where there is one coordinate; and joules a kilogram. */
  error: Float64Array;
  energy: Float64Array;
  /** `null` if it blew up. */
  worstError: number | null;
  /** At the end, as a share of the starting energy. */
  energyError: number | null;
  /** For a bounce: each flight's energy ÷ that of the one before. For a chain: its worst stretch. */
  energyKept: number[];
  stretch: number;
}

export interface SolversView {
  duration: number;
  coordinates: number;
  /** The least and greatest that any coordinate truly is. */
  range: [number, number];
  runs: SolverRun[];
  terminal: { speed: number; reynolds: number } | null;
}

export function problemOf({ settings, spring }: SolversRequest): Problem {
  const makers = {
    spring: () => ownSpring(spring),
    loaded: loadedSpring,
    fall: freeFall,
    bounce: bouncing,
    slide: sliding,
    chain: hangingChain,
  };
  return makers[settings.problem](settings);
}

export function rangeOf({ truth, duration }: Problem): [number, number] {
  const values = Array.from(
    { length: 101 },
    (_, at) => truth((duration * at) / 100).position,
  ).flat();
  return [Math.min(...values), Math.max(...values)];
}

/** From the step nearest to the top of each flight. A flight of under two steps may have none. */
function energiesKept(
  velocities: number[],
  energy: number[],
  { bounceHeight, gravity, restitution, hz }: BenchSettings,
): number[] {
  const stepsInFlight = (contact: number): number =>
    2 * Math.sqrt((2 * bounceHeight) / gravity) * restitution ** (contact + 1) * hz;
  const tops = [
    energy[0],
    ...energy.filter((_, at) => velocities[at - 1] > 0 && velocities[at] <= 0),
  ];
  return tops
    .slice(1)
    .map((top, at) => top / tops[at])
    .filter((_, at) => stepsInFlight(at) >= 2);
}

function runSolver(
  problem: Problem,
  solver: SolverName,
  settings: BenchSettings,
  span: number,
): SolverRun {
  const { hz, problem: name } = settings;
  const [t, positions, error, energy, velocities]: number[][] = [[], [], [], [], []];
  let [worst, stretch] = [0, 0];
  solve(problem, solver, 1 / hz, (state, time) => {
    const truth = problem.truth(time);
    worst = Math.max(worst, errorOf(state, truth));
    if (!(worst <= BLOWN_UP * span)) return false;
    t.push(time);
    positions.push(...state.position);
    error.push(name === "chain" ? errorOf(state, truth) : state.position[0] - truth.position[0]);
    energy.push(problem.energy(state));
    velocities.push(state.velocity[0]);
    if (name === "chain") stretch = Math.max(stretch, worstStretch(state.position));
    return true;
  });
  const holds = worst <= BLOWN_UP * span;
  const last = t.length - 1;
  return {
    solver,
    t: Float64Array.from(t),
    positions: Float64Array.from(positions),
    error: Float64Array.from(error),
    energy: Float64Array.from(energy),
    worstError: holds ? worst : null,
    energyError: holds
      ? finiteOrNull((energy[last] - problem.energy(problem.truth(t[last]))) / energy[0])
      : null,
    energyKept: name === "bounce" ? energiesKept(velocities, energy, settings) : [],
    stretch,
  };
}

/** Every solver on one problem, at one step length. */
export function solversView(request: SolversRequest): SolversView {
  const { settings } = request;
  const problem = problemOf(request);
  const range = rangeOf(problem);
  const { terminalSpeed: speed, reynolds } = fallOf(settings);
  return {
    duration: problem.duration,
    coordinates: problem.start.position.length,
    range,
    runs: SOLVERS.map((solver) => runSolver(problem, solver, settings, range[1] - range[0])),
    terminal: settings.problem === "fall" && settings.drag !== "none" ? { speed, reynolds } : null,
  };
}
