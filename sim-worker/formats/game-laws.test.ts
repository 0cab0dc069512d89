import { MathUtils } from "three";
import { expect, test } from "vitest";
import { flatPreset } from "../export/flat-preset";
import { CameraRig, RigInput } from "../runtime";
import { expectNear } from "../../tests/support/near";
import { PER_FRAME, run, step } from "../../tests/support/rigs";
import { GAME_LAWS } from "./game-laws";
import { createPreset } from "../../presets/schema/preset";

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

/** Seconds by which the law trails a target at a steady speed. */
function delay(name, value, fps = 60) {
  const law = GAME_LAWS.find((each) => each.name === name);
  const rig = new CameraRig(
    flatPreset(createPreset({ timestep: law.timestep ?? PER_FRAME, follow: law.follow(value) })),
  );
  const input = new RigInput();
  let pose;
  for (let frame = 0; frame <= 4 * fps; frame++) {
    input.position.x = frame / fps;
    pose = rig.update(input, 1 / fps);
  }
  return input.position.x - pose.followed.x;
}

test.each([
  ["Camera2D position smoothing", 5, 55],
  ["Camera2D position smoothing, with physics interpolation", 5, 31.3],
  ["Phantom Camera follow damping", 0.25, 72.65],
])("%s at %f trails by the %f px that Godot 4.6.3 does at 300 px/s", (name, value, pixels) => {
  expectNear(300 * delay(name, value), pixels, 0.01);
});

test("a substepped spring arm trails by 1/speed less a substep, to within its stated 10%", () => {
  const share = (fps) =>
    delay("Spring arm camera lag, with substepping", 10, fps) / (0.1 - 1 / Math.max(60, fps));
  expectNear(share(60), 1, 1e-9);
  expectNear([share(30), share(144)], [0.95, 0.95], 0.05);
});

test("any number that a law accepts makes a valid preset", () => {
  for (const law of GAME_LAWS) {
    for (const value of [law.field.min, law.field.initial, law.field.max]) {
      expect(() => createPreset({ follow: law.follow(value) })).not.toThrow();
    }
  }
});
