import type { BenchSettings } from "./bench";
import type { State } from "../../kernel/spring/integrators";
import { solve, type Problem } from "./problem";

/** Metres and seconds. */
const LENGTH = 3;
const DURATION = 2.5;

/** Radians that the stiffest swing may turn through in one step of the converged run. */
const CONVERGED_PHASE = 0.05;
const CONVERGED_RATE = 2000;

/** Positions are x, y for each mass in turn. The first link hangs from the origin. */
function linkVector(values: readonly number[], link: number): [number, number] {
  return [
    values[2 * link] - (values[2 * link - 2] ?? 0),
    values[2 * link + 1] - (values[2 * link - 1] ?? 0),
  ];
}

function lengthOf([x, y]: [number, number]): number {
  return Math.sqrt(x * x + y * y);
}

/** Metres by which the link that is furthest from its length is off. */
export function worstStretch(position: readonly number[]): number {
  const links = position.length / 2;
  let worst = 0;
  for (let link = 0; link < links; link++)
    worst = Math.max(worst, Math.abs(lengthOf(linkVector(position, link)) - LENGTH / links));
  return worst;
}

/** Pulls each link back to its length in turn. Velocities take up the correction. */
function constrain(state: State, dt: number, iterations: number, tolerance: number): State {
  const position = [...state.position];
  const links = position.length / 2;
  for (let pass = 0; pass < iterations && worstStretch(position) > tolerance; pass++) {
    for (let link = 0; link < links; link++) {
      const vector = linkVector(position, link);
      const excess = (1 - LENGTH / links / lengthOf(vector)) / (link === 0 ? 1 : 2);
      for (const axis of [0, 1]) {
        position[2 * link + axis] -= excess * vector[axis];
        if (link > 0) position[2 * link - 2 + axis] += excess * vector[axis];
      }
    }
  }
  return {
    position,
    velocity: state.velocity.map((v, at) => v + (position[at] - state.position[at]) / dt),
  };
}

/** Reads between the steps of a run on the cubic that their positions and velocities give. */
function between(states: State[], dt: number, time: number): State {
  const index = Math.min(states.length - 2, Math.floor(time / dt));
  const [from, to, share] = [states[index], states[index + 1], Math.min(1, time / dt - index)];
  const position = from.position.map((x, at) => {
    const rise = to.position[at] - x;
    const bulge =
      (from.velocity[at] * dt - rise) * (1 - share) - (to.velocity[at] * dt - rise) * share;
    return x + share * (rise + (1 - share) * bulge);
  });
  return { position, velocity: from.velocity.map((v, at) => v + (to.velocity[at] - v) * share) };
}

let lastConverged: { key: string; states: State[] } | undefined;

export function hangingChain(settings: BenchSettings): Problem {
  const { links, linkStiffness, linkDamping, gravity, hasConstraints, iterations, tolerance } =
    settings;
  const rest = LENGTH / links;
  const position = Array.from({ length: 2 * links }, (_, at) => (at % 2 ? 0 : (at / 2 + 1) * rest));
  const rate = Math.max(
    CONVERGED_RATE,
    Math.ceil((2 * Math.sqrt(linkStiffness)) / CONVERGED_PHASE),
  );
  const projection = (passes: number, within: number): Problem["project"] =>
    hasConstraints ? (state, dt) => constrain(state, dt, passes, within) : undefined;
  const problem: Problem = {
    duration: DURATION,
    start: { position, velocity: position.map(() => 0) },
    acceleration(x, v) {
      const out = x.map((_, at): number => (at % 2 ? -gravity : 0));
      for (let link = 0; link < links; link++) {
        const [vector, [vx, vy]] = [linkVector(x, link), linkVector(v, link)];
        const length = lengthOf(vector);
        const pull =
          (linkStiffness * (length - rest) +
            (linkDamping * (vx * vector[0] + vy * vector[1])) / length) /
          length;
        for (let axis = 0; axis < 2; axis++) {
          out[2 * link + axis] -= pull * vector[axis];
          if (link > 0) out[2 * link - 2 + axis] += pull * vector[axis];
        }
      }
      return out;
    },
    energy({ position: x, velocity }) {
      let total = velocity.reduce((sum, v) => sum + (v * v) / 2, 0);
      for (let link = 0; link < links; link++) {
        total +=
          gravity * (x[2 * link + 1] + LENGTH) +
          (linkStiffness * (lengthOf(linkVector(x, link)) - rest) ** 2) / 2;
      }
      return total / links;
    },
    truth: (time) => between(converged(), 1 / rate, time),
    project: projection(iterations, tolerance),
  };

  const key = [links, linkStiffness, linkDamping, gravity, hasConstraints].join();
  function converged(): State[] {
    if (lastConverged?.key === key) return lastConverged.states;
    const states: State[] = [];
    // Half a second more, since the last of a run's long steps may end after the duration.
    const finer = { ...problem, project: projection(200, 1e-8), duration: DURATION + 0.5 };
    solve(finer, "rk4", 1 / rate, (state) => void states.push(state));
    lastConverged = { key, states };
    return states;
  }
  return problem;
}
