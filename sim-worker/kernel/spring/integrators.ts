/** One value for each coordinate of a system. */
export interface State {
  position: readonly number[];
  velocity: readonly number[];
}

/** m/s², at a position and velocity, `elapsed` seconds into the step. */
export type Acceleration = (
  position: readonly number[],
  velocity: readonly number[],
  elapsed: number,
) => number[];

export type Integrator = (from: State, acceleration: Acceleration, dt: number) => State;

function moved(values: readonly number[], rates: readonly number[], dt: number): number[] {
  return values.map((value, at) => value + rates[at] * dt);
}

const explicitEuler: Integrator = ({ position, velocity }, acceleration, dt) => ({
  position: moved(position, velocity, dt),
  velocity: moved(velocity, acceleration(position, velocity, 0), dt),
});

const semiImplicitEuler: Integrator = ({ position, velocity }, acceleration, dt) => {
  const next = moved(velocity, acceleration(position, velocity, 0), dt);
  return { position: moved(position, next, dt), velocity: next };
};

const verlet: Integrator = ({ position, velocity }, acceleration, dt) => {
  const first = acceleration(position, velocity, 0);
  const end = moved(position, moved(velocity, first, dt / 2), dt);
  // Damping needs the end velocity. Predicting it keeps the method second order.
  const last = acceleration(end, moved(velocity, first, dt), dt);
  return {
    position: end,
    velocity: velocity.map((v, at) => v + ((first[at] + last[at]) * dt) / 2),
  };
};

const rk4: Integrator = ({ position, velocity }, acceleration, dt) => {
  const half = dt / 2;
  const a1 = acceleration(position, velocity, 0);
  const v2 = moved(velocity, a1, half);
  const a2 = acceleration(moved(position, velocity, half), v2, half);
  const v3 = moved(velocity, a2, half);
  const a3 = acceleration(moved(position, v2, half), v3, half);
  const v4 = moved(velocity, a3, dt);
  const a4 = acceleration(moved(position, v3, dt), v4, dt);
  return {
    position: position.map(
      (x, at) => x + ((velocity[at] + 2 * v2[at] + 2 * v3[at] + v4[at]) * dt) / 6,
    ),
    velocity: velocity.map((v, at) => v + ((a1[at] + 2 * a2[at] + 2 * a3[at] + a4[at]) * dt) / 6),
  };
};

export const INTEGRATORS = {
  "explicit-euler": explicitEuler,
  "semi-implicit-euler": semiImplicitEuler,
  verlet,
  rk4,
} as const;

export type IntegratorName = keyof typeof INTEGRATORS;
