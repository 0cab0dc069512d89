import type { Motion1D } from "./exact";

/** m/s², at a position and velocity, `elapsed` seconds into the step. */
export type Acceleration = (position: number, velocity: number, elapsed: number) => number;

export type Integrator = (from: Motion1D, acceleration: Acceleration, dt: number) => Motion1D;

const explicitEuler: Integrator = ({ position, velocity }, acceleration, dt) => ({
  position: position + velocity * dt,
  velocity: velocity + acceleration(position, velocity, 0) * dt,
});

const semiImplicitEuler: Integrator = ({ position, velocity }, acceleration, dt) => {
  const next = velocity + acceleration(position, velocity, 0) * dt;
  return { position: position + next * dt, velocity: next };
};

const verlet: Integrator = ({ position, velocity }, acceleration, dt) => {
  const first = acceleration(position, velocity, 0);
  const end = position + (velocity + (first * dt) / 2) * dt;
  // Damping needs the end velocity. Predicting it keeps the method second order.
  const last = acceleration(end, velocity + first * dt, dt);
  return { position: end, velocity: velocity + ((first + last) * dt) / 2 };
};

const rk4: Integrator = ({ position, velocity }, acceleration, dt) => {
  const half = dt / 2;
  const a1 = acceleration(position, velocity, 0);
  const v2 = velocity + a1 * half;
  const a2 = acceleration(position + velocity * half, v2, half);
  const v3 = velocity + a2 * half;
  const a3 = acceleration(position + v2 * half, v3, half);
  const v4 = velocity + a3 * dt;
  const a4 = acceleration(position + v3 * dt, v4, dt);
  return {
    position: position + ((velocity + 2 * v2 + 2 * v3 + v4) * dt) / 6,
    velocity: velocity + ((a1 + 2 * a2 + 2 * a3 + a4) * dt) / 6,
  };
};

export const INTEGRATORS = {
  "explicit-euler": explicitEuler,
  "semi-implicit-euler": semiImplicitEuler,
  verlet,
  rk4,
} as const;

export type IntegratorName = keyof typeof INTEGRATORS;
