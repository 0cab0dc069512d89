import { STILL_GOAL, type GoalMotion, type Spring } from "./spring";
import { StepCoefficients } from "./step-coefficients";

/**
 * The closed-form step for any damping ratio and any `dt` above 0.
 *
 * Three responses describe it: `pull`, the share of a gap closed from rest; `glide`, the distance
 * covered for each m/s of starting velocity; and `keep`, the share of that velocity left.
 */
export function exactCoefficients(
  out: StepCoefficients,
  { stiffness, dampingRatio }: Spring,
  { targetSampling, feedForward }: GoalMotion,
  dt: number,
): void {
  const omega = Math.sqrt(stiffness);
  let pull: number;
  let glide: number;
  let keep: number;

  if (dampingRatio < 1) {
    const decay = dampingRatio * omega;
    const swing = omega * Math.sqrt((1 - dampingRatio) * (1 + dampingRatio));
    const envelope = Math.exp(-decay * dt);
    const oneMinusCos = 2 * Math.sin((swing * dt) / 2) ** 2;
    glide = (envelope * Math.sin(swing * dt)) / swing;
    pull = envelope * oneMinusCos - Math.expm1(-decay * dt) - decay * glide;
    keep = envelope * (1 - oneMinusCos) - decay * glide;
  } else {
    // Factoring out the slow decay leaves only shrinking exponentials, so nothing overflows,
    // and expm1 keeps every digit as the two rates meet at ζ = 1.
    const root = Math.sqrt((dampingRatio - 1) * (dampingRatio + 1));
    const slow = omega / (dampingRatio + root);
    const spread = 2 * omega * root;
    const envelope = Math.exp(-slow * dt);
    glide = envelope * (spread > 0 ? -Math.expm1(-spread * dt) / spread : dt);
    pull = -Math.expm1(-slow * dt) - slow * glide;
    keep = envelope * Math.exp(-spread * dt) - slow * glide;
  }

  // Feed-forward acts as a goal that leads the real one by this many steps of travel.
  const lagInSteps = (2 * dampingRatio) / omega / dt;
  const lead = feedForward * lagInSteps;
  const snap = stiffness * glide;
  let moveByTravel = pull * lead;
  let velocityByTravel = snap * lead;
  if (targetSampling === "linear") {
    // x − (goal − 2ζV/ω) obeys the equation of a goal that stands still.
    moveByTravel += 1 - pull - glide / dt - pull * lagInSteps;
    velocityByTravel += pull / dt - snap;
  }
  out.setMove(pull, glide, moveByTravel);
  out.setVelocity(snap, keep, velocityByTravel);
}

export interface Motion1D {
  position: number;
  velocity: number;
}

/** One axis, `dt` seconds on, towards a goal that stands still. Rejects what it cannot solve. */
export function stepSpring(spring: Spring, from: Motion1D, goal: number, dt: number): Motion1D {
  const { stiffness, dampingRatio } = spring;
  if (![stiffness, dampingRatio, from.position, from.velocity, goal, dt].every(Number.isFinite)) {
    throw new RangeError("A spring's settings, state, goal and dt must all be finite");
  }
  if (stiffness <= 0) throw new RangeError(`stiffness must be above 0, got ${stiffness}`);
  if (dampingRatio < 0) throw new RangeError(`dampingRatio must be 0 or more, got ${dampingRatio}`);
  if (dt < 0) throw new RangeError(`dt must be 0 or more, got ${dt}`);
  if (dt === 0) return { ...from };

  const step = new StepCoefficients();
  exactCoefficients(step, spring, STILL_GOAL, dt);
  const gap = goal - from.position;
  const position = from.position + step.move(gap, from.velocity, 0);
  const velocity = step.nextVelocity(gap, from.velocity, 0);
  if (!Number.isFinite(position) || !Number.isFinite(velocity)) {
    throw new RangeError("The spring's state overflows a double");
  }
  return { position, velocity };
}
