/** The built-in scenarios that each put one stage or event to work. The camera is towards +Z. */
import type { Triple } from "../schema/field";
import type { Obstacle } from "../schema/obstacle";
import type { ScenarioInput } from "../schema/scenario";
import type { Key } from "../schema/target";

export const GROUND: Obstacle = { kind: "ground", height: 0 };

/** A box that stands on `floor`. */
export function block([x, floor, z]: Triple, size: Triple): Obstacle {
  return { kind: "box", center: [x, floor + size[1] / 2, z], size };
}

/** A side-on platform from `left` to `right`, with its top at `top`. */
export function platform(left: number, right: number, top: number): Obstacle {
  return block([(left + right) / 2, top - 0.5, 0], [right - left, 0.5, 3]);
}

function key(t: number, x: number, y: number, z: number, more: Partial<Key> = {}): Key {
  return { t, position: [x, y, z], ...more };
}

function facing(yaw: number): Partial<Key> {
  return { rotation: { yaw, pitch: 0, roll: 0 } };
}

function looking(t: number, yaw: number, pitch: number): Key {
  return key(t, 0, 0, 0, { look: { yaw, pitch } });
}

function curve(...keys: Key[]): ScenarioInput["target"] & { kind: "keys" } {
  return { kind: "keys", interpolation: "smooth", keys };
}

function lines(...keys: Key[]): ScenarioInput["target"] {
  return { kind: "keys", interpolation: "linear", keys };
}

export const STAGE_SCENARIOS = {
  pillar: {
    duration: 7,
    target: lines(key(0.5, 0, 0, 0), key(5.5, 18, 0, 0)),
    obstacles: [GROUND, block([5, 0, 3.5], [1, 5, 1]), block([13, 0, 2.2], [1, 5, 1])],
  },
  wall: {
    duration: 8,
    target: curve(key(0.5, 0, 0, 0), key(3, 0, 0, 6), key(4, 0, 0, 6), key(6, 0, 0, -2)),
    obstacles: [GROUND, block([0, 0, 8.25], [14, 4, 0.5])],
  },
  hill: {
    duration: 9,
    target: { kind: "keys", onGround: true, keys: [key(0.5, 0, 0, 0), key(7.5, 0, 0, -32)] },
    obstacles: [{ kind: "hill", x: 0, z: -15, radius: 11, height: 6 }],
  },
  platforms: {
    duration: 10,
    target: lines(
      key(0.5, 0, 0, 0),
      key(1.1, 3, 0, 0, { leap: 2 }),
      key(1.9, 7, 0, 0),
      key(2.2, 8.5, 0, 0, { leap: 1.6 }),
      key(2.9, 12, 1.5, 0),
      key(3.4, 14.5, 1.5, 0, { leap: 1.6 }),
      key(4.1, 18, 3, 0),
      key(4.7, 21, 3, 0),
      key(5.5, 21, 3, 0),
      key(5.7, 22, 3, 0, { leap: 1.6 }),
      key(6.5, 26, 0, 0),
      key(7.1, 29, 0, 0),
      key(8.1, 24, 0, 0),
    ),
    obstacles: [GROUND, platform(11, 15, 1.5), platform(17, 22.5, 3)],
  },
  // In each bend the car points up to 35° further round than it travels.
  "drifting lap": {
    duration: 15,
    body: "car",
    target: curve(
      key(0.3, 0, 0, 0, facing(0)),
      key(1.8, 0, 0, -14, facing(0)),
      key(3.3, 0, 0, -56, facing(0)),
      key(4.2, -2, 0, -84, facing(25)),
      key(5, -11, 0, -102, facing(80)),
      key(5.8, -28, 0, -109, facing(125)),
      key(6.6, -45, 0, -102, facing(165)),
      key(7.4, -54, 0, -84, facing(180)),
      key(8.6, -56, 0, -43, facing(180)),
      key(9.8, -54, 0, -2, facing(-158)),
      key(10.6, -45, 0, 16, facing(-100)),
      key(11.4, -28, 0, 23, facing(-55)),
      key(12.2, -11, 0, 16, facing(-15)),
      key(13, -2, 0, 0, facing(0)),
      key(14.4, 0, 0, -15, facing(0)),
    ),
  },
  "U-turn": {
    duration: 7,
    target: curve(
      key(0.4, 0, 0, 0),
      key(2.2, 0, 0, -8),
      key(2.55, -0.45, 0, -9.6),
      key(2.9, -1.5, 0, -10.2),
      key(3.25, -2.55, 0, -9.6),
      key(3.6, -3, 0, -8),
      key(5.4, -3, 0, 0),
    ),
  },
  "look around": {
    duration: 8,
    target: curve(
      looking(0.5, 0, 0),
      looking(2.5, 150, -25),
      looking(4.5, 300, 60),
      looking(6.5, 360, 0),
    ),
    obstacles: [GROUND, block([-4, 0, 0], [0.5, 4, 6])],
  },
  respawn: {
    duration: 5,
    target: lines(key(0.5, 0, 0, 0), key(2.5, 12, 0, 0), key(2.5, -20, 0, 0), key(4, -11, 0, 0)),
    events: [{ t: 2.5, kind: "teleport" }],
  },
  portal: {
    duration: 5,
    target: lines(key(0.5, 0, 0, 0), key(2.5, 12, 0, 0), key(2.5, 40, 0, 0), key(4, 49, 0, 0)),
    events: [
      { t: 2.5, kind: "cut", velocity: "keep" },
      { t: 3.2, kind: "origin-shift", by: [40, 0, 0] },
    ],
  },
  pause: {
    duration: 7,
    target: lines(key(0.5, 0, 0, 0), key(3, 15, 0, 0)),
    events: [
      { t: 1.5, kind: "time-scale", scale: 0 },
      { t: 2.5, kind: "time-scale", scale: 0.25 },
      { t: 4, kind: "time-scale", scale: 1 },
    ],
  },
} satisfies Record<string, ScenarioInput>;
