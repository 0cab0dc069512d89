import { symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { BoxGeometry, Mesh, Object3D, OrthographicCamera, PerspectiveCamera, Vector3 } from "three";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { block } from "../../presets/scenarios/stages";
import { createPreset } from "../../presets/schema/preset";
import { enginePreset } from "../../sim-worker/export/engine-export";
import { sweepOf } from "../../sim-worker/level/level";
import { scratchFolder } from "../support/camfeel";
import { expectNear } from "../support/near";
import { anyRig } from "../support/random-rigs";
import { EVERY_INPUT, realExport, writeFiles } from "./cases";

const scratch = scratchFolder();
let CamfeelCamera;

beforeAll(async () => {
  writeFiles(scratch.path, realExport("three", EVERY_INPUT));
  writeFileSync(join(scratch.path, "package.json"), '{ "type": "module" }');
  symlinkSync(resolve("node_modules"), join(scratch.path, "node_modules"), "junction");
  ({ CamfeelCamera } = await import(join(scratch.path, "camfeel-three.js")));
});
afterAll(scratch.remove);

const exported = (preset) => enginePreset(createPreset(preset), "three");
const helperFor = (json) => new CamfeelCamera(new PerspectiveCamera(), new Object3D(), json);

function walk(helper, frames, speed = 3) {
  for (let frame = 0; frame < frames; frame++) {
    helper.target.position.x += speed / 60;
    helper.update(1 / 60);
  }
  return [...helper.camera.position.toArray(), ...helper.camera.quaternion.toArray()];
}

const BAD_CALLS = {
  "update's time": (helper, bad) => helper.update(bad),
  "look's yaw": (helper, bad) => helper.look(bad, 0),
  "look's pitch": (helper, bad) => helper.look(0, bad),
  lookYaw: (helper, bad) => (helper.input.lookYaw = bad),
  railTime: (helper, bad) => (helper.railTime = bad),
  "the camera's aspect": (helper, bad) => (helper.camera.aspect = bad),
  shiftOrigin: (helper, bad) => helper.shiftOrigin(new Vector3(bad, 0, 0)),
  "the rail's shiftOrigin": (helper, bad) => helper.rail.shiftOrigin(new Vector3(bad, 0, 0)),
  cut: (helper, bad) => helper.rig.cut(new Vector3(bad, 0, 0), false),
  setBounds: (helper, bad) => helper.rig.setBounds(new Vector3(bad, 0, 0), new Vector3(bad, 1, 1)),
  setPreset: (helper, bad) => {
    const json = enginePreset(EVERY_INPUT, "three");
    json.framing.offset = [0, bad, 0];
    expect(() => helper.setPreset(json)).toThrow(/framing.offset/);
  },
  "a sweep's answer": (helper, bad) =>
    (helper.rig.sweep = (sweep) => Boolean(Object.assign(sweep, { distance: bad }))),
  "the target's position": (helper, bad) => {
    helper.target.position.y = bad;
    expect(helper.update(0).rotation.x).not.toBeNaN();
    helper.target.position.y = 0;
  },
};

describe.each(["follows", "rides a rail"])("a camera that %s", (mode) => {
  test.each(Object.keys(BAD_CALLS))("plays on through a NaN or an infinity in %s", (name) => {
    const [calm, ...upset] = [null, NaN, Infinity, -Infinity].map((bad) => {
      const helper = helperFor(enginePreset(EVERY_INPUT, "three"));
      helper.ridesRail = mode === "rides a rail";
      helper.look(0.3, 0.1);
      walk(helper, 10);
      if (bad !== null) BAD_CALLS[name](helper, bad);
      return walk(helper, 10);
    });
    for (const pose of upset) expectNear(pose, calm, 1e-12);
  });
});

test("an infinite side of the bounds is open, and the others still hold", () => {
  const bounds = { keep: "camera", min: [-1, -1, -1], max: [1, 1, 1] };
  const helper = helperFor(exported({ framing: { bounds } }));
  helper.rig.setBounds(new Vector3().setScalar(-Infinity), new Vector3(2, Infinity, Infinity));
  expectNear(walk(helper, 300)[0], 2, 1e-6);
});

test.each([
  ["moves", "move", new PerspectiveCamera(50, 0.5)],
  ["turns", "turn", new PerspectiveCamera(50, 3)],
  ["is orthographic", "move", new OrthographicCamera(-1, 1, 2, -2)],
])("a camera that %s frames the target on the game's own screen", (_, mode, camera) => {
  const screen = { mode, position: [-0.4, 0.25], limits: [0.1, 0.1] };
  const lens = { projection: camera.isPerspectiveCamera ? "perspective" : "orthographic" };
  const soft = { stiffness: 0.01 };
  const json = exported({ framing: { offset: [0, 2, 6], screen }, lens, follow: soft, aim: soft });
  const helper = new CamfeelCamera(camera, new Object3D(), json);
  const placeAfter = (frames, speed) => {
    walk(helper, frames, speed);
    camera.updateMatrixWorld();
    return new Vector3(0, 1.3, 0).add(helper.target.position).project(camera).toArray().slice(0, 2);
  };
  expectNear(placeAfter(1, 0), screen.position, 1e-9);
  expectNear(placeAfter(90, 3)[0], -0.3, 0.002);
});

test("a framed camera plays on after its canvas has had no width", () => {
  const json = exported({ framing: { offset: [0, 2, 6], screen: { position: [-0.4, 0] } } });
  const [calm, upset] = [16 / 9, 0].map((aspect) => {
    const helper = helperFor(json);
    helper.camera.aspect = aspect;
    return walk(helper, 10);
  });
  expectNear(upset, calm, 1e-12);
});

test("a rail stays where a shift of the origin put it through a change of preset", () => {
  const json = enginePreset(EVERY_INPUT, "three");
  const helper = helperFor(json);
  helper.shiftOrigin(new Vector3(100, 0, 0));
  const before = helper.update(0).position.toTriple();
  helper.setPreset(json);
  expect(helper.update(0).position.toTriple()).toEqual(before);
});

test("a camera that new bounds leave 3 m outside comes in as a critical spring at 8 rad/s", () => {
  const timestep = { mode: "frame" };
  const helper = helperFor(exported({ timestep }));
  walk(helper, 1, 0);
  const bounds = { keep: "camera", min: [-9, -9, -9], max: [-3, 9, 9] };
  helper.setPreset(exported({ timestep, framing: { bounds } }));
  expectNear(walk(helper, 15, 0)[0], -3 + 3 * (1 + 2) * Math.exp(-2), 1e-9);
  expect(walk(helper, 200, 0)[0]).toBe(-3);
});

test("a camera that is easing into a new preset stays out of a wall", () => {
  const preset = (z) =>
    exported({ framing: { offset: [0, 0, z] }, follow: { maxLag: 0.1 }, collision: {} });
  const helper = helperFor(preset(6));
  helper.rig.sweep = sweepOf([block([0, -5, 7.5], [20, 20, 1])]);
  walk(helper, 1, 0);
  helper.setPreset(preset(1));
  for (let frame = 0; frame < 20; frame++) {
    helper.target.position.z += 0.25;
    expect(helper.update(1 / 60).position.z).toBeLessThan(7);
  }
});

test("between any two presets, the camera is where it was at the moment of the change", () => {
  const holds = fc.property(anyRig, anyRig, (first, second) => {
    const helper = helperFor(exported(first));
    helper.look(2, 0.2);
    walk(helper, 41);
    const before = helper.rig.pose(helper.input, 1).position.toTriple();
    helper.setPreset(exported(second));
    expectNear(helper.rig.pose(helper.input, 1).position.toTriple(), before, 1e-6);
  });
  fc.assert(holds, { numRuns: 200, seed: 5 });
});

test("a wall that brings the camera to three quarters of the fade distance half fades the character", () => {
  const avoid = { maxRise: 0, maxSwing: 0, fadeDistance: 2 };
  const collision = { radius: 0.3, margin: 0.2, avoid };
  const helper = helperFor(exported({ framing: { offset: [0, 1.3, 6] }, collision }));
  walk(helper, 1, 0);
  expect(helper.fade).toBe(0);
  helper.colliders = [new Mesh(new BoxGeometry(20, 20, 1).translate(0, 0, 2.5))];
  helper.teleport();
  expectNear([walk(helper, 1, 0)[2], helper.fade], [1.5, 0.5], 1e-6);
});
