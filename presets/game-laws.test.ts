import { MathUtils } from "three";
import { expect, test } from "vitest";
import { expectNear } from "../tests/support/near";
import { PER_FRAME, run, step } from "../tests/support/rigs";
import { GAME_LAWS } from "./game-laws";
import { createPreset } from "./schema/preset";

const follow = (name, value) => GAME_LAWS.find((law) => law.name === name).follow(value);
const path = (...law) =>
  run({ timestep: PER_FRAME, follow: follow(...law) }, step(1)).trace.position[0];

test("a Cinemachine damping of 1 s has rate 4.60517, and closes 99% of a step in that time", () => {
  expectNear(follow("Cinemachine damping", 1).rate, 4.60517, 5e-7);
  expectNear(path("Cinemachine damping", 1).at(-1), 9.9, 1e-12);
});

test.each([
  ["MathUtils.damp", 7, (x) => MathUtils.damp(x, 10, 7, 1 / 60)],
  ["Vector3.lerp(target, alpha)", 0.1, (x) => MathUtils.lerp(x, 10, 0.1)],
])("%s moves as it does in three.js", (name, value, next) => {
  const peer = [0];
  while (peer.length <= 60) peer.push(next(peer.at(-1)));
  expectNear(path(name, value), peer, 1e-12);
});

test("any number that a law accepts makes a valid preset", () => {
  for (const law of GAME_LAWS) {
    for (const value of [law.field.min, law.field.initial, law.field.max]) {
      expect(() => createPreset({ follow: law.follow(value) })).not.toThrow();
    }
  }
});
