import { bisect } from "../../kernel/search";
import {
  INTEGRATORS,
  type Acceleration,
  type IntegratorName,
  type State,
} from "../../kernel/spring/integrators";

export type SolverName = "exact" | IntegratorName;

export const SOLVERS = ["exact", ...Object.keys(INTEGRATORS)] as SolverName[];

/** Contacts that are found within one step. A dying bounce has no end of them. */
const MOST_CONTACTS = 8;

export interface Problem {
  /** Seconds. */
  duration: number;
  start: State;
  acceleration: Acceleration;
  /** Joules a kilogram. */
  energy: (state: State) => number;
  /** The closed form, or a converged run. */
  truth: (time: number) => State;
  /** An exact step, where there is one that needs only the state. */
  exactStep?: (state: State, dt: number) => State;
  /** Something that free motion does not cover: whether it has been passed, and what it does. */
  contact?: {
    isPassed: (state: State) => boolean;
    resolve: (state: State) => State;
    isFound: boolean;
  };
  /** Applied after each step. */
  project?: (state: State, dt: number) => State;
  /** x″ = −k·x − c·x′ near where it settles, which decides its stability. Absent: it is measured. */
  linear?: { stiffness: number; coefficient: number };
}

export function advance(problem: Problem, solver: IntegratorName, from: State, dt: number): State {
  const { contact, acceleration, project } = problem;
  const step = (state: State, length: number): State =>
    INTEGRATORS[solver](state, acceleration, length);
  let [state, left] = [from, dt];
  let end = step(state, left);
  for (let count = 0; contact?.isPassed(end); count++) {
    if (!contact.isFound || count === MOST_CONTACTS) return contact.resolve(end);
    const before = state;
    const part = bisect(0, left, (length) => contact.isPassed(step(before, length)), 48);
    state = contact.resolve(step(before, part));
    end = step(state, (left -= part));
  }
  return project ? project(end, dt) : end;
}

/** Metres: the furthest that any coordinate is from the truth. */
export function errorOf({ position }: State, truth: State): number {
  return Math.max(...position.map((value, at) => Math.abs(value - truth.position[at])));
}

export type Visit = (state: State, time: number) => boolean | undefined;

/** Calls `visit` at the start and after each step, until it returns false. */
export function solve(
  problem: Problem,
  solver: SolverName,
  dt: number,
  visit: Visit,
  steps = Math.max(1, Math.round(problem.duration / dt)),
): void {
  let state = problem.start;
  for (let index = 0; visit(state, index * dt) !== false && index < steps; index++) {
    state =
      solver === "exact"
        ? (problem.exactStep?.(state, dt) ?? problem.truth((index + 1) * dt))
        : advance(problem, solver, state, dt);
  }
}
