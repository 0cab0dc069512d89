import { STEP_SIZE } from "../../../presets/built-in-scenarios";
import type { BenchSettings } from "./bench";
import {
  bounceAt,
  contactTime,
  fallAt,
  slideAt,
  stoppingTime,
  type Fall,
} from "../../kernel/ballistics";
import { coefficientFromSpring, ratioFromCoefficient } from "../../kernel/spring/conversions";
import { stepSpring, type Motion1D } from "../../kernel/spring/exact";
import type { State } from "../../kernel/spring/integrators";
import type { Spring } from "../../kernel/spring/spring";
import type { Problem } from "./problem";

/** At 20 °C, in kg/m³ and Pa·s. */
const MEDIA = {
  air: { density: 1.204, viscosity: 1.81e-5 },
  water: { density: 998, viscosity: 1.0e-3 },
  glycerine: { density: 1261, viscosity: 1.41 },
};

/** Of a sphere, in Newton's range. */
const DRAG_COEFFICIENT = 0.47;

/** m/s. A slower rebound is rest. */
const REST_SPEED = 1e-6;

const FALL_TIME = 10;

const asState = ({ position, velocity }: Motion1D): State => ({
  position: [position],
  velocity: [velocity],
});
const AT_REST = { position: 0, velocity: 0 };

function springProblem(spring: Spring, rest: number): Problem {
  const { stiffness, dampingRatio } = spring;
  const coefficient = coefficientFromSpring(spring);
  // Long enough to settle, or for a few swings.
  const phase = Math.min(30, Math.max(8 / dampingRatio, 12 * dampingRatio));
  return {
    duration: Math.min(30, Math.max(0.5, phase / Math.sqrt(stiffness))),
    start: asState(AT_REST),
    acceleration: ([x], [v]) => [stiffness * (rest - x) - coefficient * v],
    energy: ({ position: [x], velocity: [v] }) => (v * v + stiffness * (x - rest) ** 2) / 2,
    truth: (time) => asState(stepSpring(spring, AT_REST, rest, time)),
    exactStep: ({ position: [position], velocity: [velocity] }, dt) =>
      asState(stepSpring(spring, { position, velocity }, rest, dt)),
    linear: { stiffness, coefficient },
  };
}

export function ownSpring(spring: Spring): Problem {
  return springProblem(spring, STEP_SIZE);
}

export function loadedSpring({ stiffness, coefficient, force }: BenchSettings): Problem {
  const dampingRatio = ratioFromCoefficient(coefficient, stiffness);
  return springProblem({ stiffness, dampingRatio }, force / stiffness);
}

/** The fall, and its Reynolds number at terminal speed. */
export function fallOf(settings: BenchSettings): Fall & { reynolds: number } {
  const { fallHeight: height, gravity, drag, radius, mass, medium } = settings;
  const { density, viscosity } = MEDIA[medium];
  const terminalSpeed =
    drag === "stokes"
      ? (mass * gravity) / (6 * Math.PI * viscosity * radius)
      : Math.sqrt((2 * mass * gravity) / (DRAG_COEFFICIENT * density * Math.PI * radius * radius));
  const reynolds = (density * terminalSpeed * 2 * radius) / viscosity;
  return { height, gravity, drag, terminalSpeed, reynolds };
}

function energyUnder(gravity: number): Problem["energy"] {
  return ({ position: [y], velocity: [v] }) => gravity * y + (v * v) / 2;
}

export function freeFall(settings: BenchSettings): Problem {
  const fall = fallOf(settings);
  const { gravity, drag, terminalSpeed } = fall;
  const power = { none: 0, stokes: 1, newton: 2 }[drag];
  return {
    duration:
      power === 0 ? FALL_TIME : Math.min(FALL_TIME, Math.max(1, (8 * terminalSpeed) / gravity)),
    start: asState(fallAt(fall, 0)),
    acceleration: (_, [v]) => [
      -gravity * (1 + (power && Math.sign(v) * Math.abs(v / terminalSpeed) ** power)),
    ],
    energy: energyUnder(gravity),
    truth: (time) => asState(fallAt(fall, time)),
    linear: { stiffness: 0, coefficient: (power * gravity) / terminalSpeed },
  };
}

export function bouncing(settings: BenchSettings): Problem {
  const { bounceHeight: height, gravity, restitution, findsContact } = settings;
  const bounce = { height, gravity, restitution };
  const midFlight = (contactTime(bounce, 5) + contactTime(bounce, 6)) / 2;
  return {
    duration: Math.min(30, midFlight + (restitution < 0.3 ? 0.5 : 0)),
    start: asState(bounceAt(bounce, 0)),
    acceleration: ([y], [v]) => [y === 0 && v === 0 ? 0 : -gravity],
    energy: energyUnder(gravity),
    truth: (time) => asState(bounceAt(bounce, time)),
    contact: {
      isPassed: ({ position: [y] }) => y < 0,
      resolve: ({ velocity: [v] }) =>
        asState({
          position: 0,
          velocity: Math.abs(restitution * v) > REST_SPEED ? restitution * Math.abs(v) : 0,
        }),
      isFound: findsContact,
    },
    linear: { stiffness: 0, coefficient: 0 },
  };
}

export function sliding({ speed, friction, gravity, findsContact }: BenchSettings): Problem {
  const slide = { speed, friction, gravity };
  return {
    duration: Math.min(30, 1.3 * stoppingTime(slide)),
    start: asState(slideAt(slide, 0)),
    // It keeps slowing through zero within a step, and the contact then stops it there.
    acceleration: (_, [v]) => [v === 0 ? 0 : -friction * gravity],
    energy: ({ velocity: [v] }) => (v * v) / 2,
    truth: (time) => asState(slideAt(slide, time)),
    contact: {
      isPassed: ({ velocity: [v] }) => v < 0,
      resolve: ({ position }) => ({ position, velocity: [0] }),
      isFound: findsContact,
    },
    linear: { stiffness: 0, coefficient: 0 },
  };
}
