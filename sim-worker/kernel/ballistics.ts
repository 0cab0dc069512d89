/** Falling, bouncing and sliding, in closed form. Up is positive. */
import type { Motion1D } from "./spring/exact";

export interface Fall {
  height: number;
  gravity: number;
  /** Stokes drag grows with the speed, and Newton's with its square. */
  drag: "none" | "stokes" | "newton";
  terminalSpeed: number;
}

/** From rest, with no ground to stop it. */
export function fallAt({ height, gravity, drag, terminalSpeed }: Fall, t: number): Motion1D {
  if (drag === "none") return { position: height - (gravity * t * t) / 2, velocity: -gravity * t };
  const time = terminalSpeed / gravity;
  const x = t / time;
  if (drag === "stokes") {
    return {
      position: height - terminalSpeed * time * (x + Math.expm1(-x)),
      velocity: terminalSpeed * Math.expm1(-x),
    };
  }
  // ln cosh x, in forms that neither lose digits nor overflow.
  const logCosh = x < 20 ? Math.log1p(2 * Math.sinh(x / 2) ** 2) : x - Math.LN2;
  return {
    position: height - terminalSpeed * time * logCosh,
    velocity: -terminalSpeed * Math.tanh(x),
  };
}

export interface Bounce {
  height: number;
  gravity: number;
  /** The share of its speed that it keeps at each contact. */
  restitution: number;
}

/** When contact `count`, from 0, happens. Each flight is `restitution` times as long as the last. */
export function contactTime({ height, gravity, restitution: e }: Bounce, count: number): number {
  const flights = e === 1 ? count : (e * (1 - e ** count)) / (1 - e);
  return Math.sqrt((2 * height) / gravity) * (1 + 2 * flights);
}

export function bounceAt(bounce: Bounce, t: number): Motion1D {
  const { height, gravity, restitution: e } = bounce;
  const drop = contactTime(bounce, 0);
  if (t <= drop) return fallAt({ height, gravity, drag: "none", terminalSpeed: 0 }, t);
  const flights = (t / drop - 1) / 2;
  const left = 1 - (flights * (1 - e)) / e;
  if (!(left > 0)) return { position: 0, velocity: 0 };
  const count = Math.floor(e === 1 ? flights : Math.log(left) / Math.log(e));
  const speed = gravity * drop * e ** (count + 1);
  const since = t - contactTime(bounce, count);
  return {
    position: Math.max(0, (speed - (gravity * since) / 2) * since),
    velocity: speed - gravity * since,
  };
}

export interface Slide {
  speed: number;
  friction: number;
  gravity: number;
}

export function stoppingTime({ speed, friction, gravity }: Slide): number {
  return speed / (friction * gravity);
}

export function slideAt(slide: Slide, t: number): Motion1D {
  const time = Math.min(t, stoppingTime(slide));
  const velocity = t > time ? 0 : slide.speed - slide.friction * slide.gravity * time;
  return { position: ((slide.speed + velocity) * time) / 2, velocity };
}
