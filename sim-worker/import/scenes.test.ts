import { Document, NodeIO } from "@gltf-transform/core";
import { AnimationMixer, LoopOnce, Euler, Quaternion, Vector3 } from "three";
import { GLTFLoader } from "three/examples/jsm/loaders/GLTFLoader.js";
import { describe, expect, test } from "vitest";
import { parsePreset } from "../../presets/parse";
import { createPreset } from "../../presets/schema/preset";
import { serializePreset } from "../../presets/serialize";
import { importText, recordingOf, SCENES } from "../../tests/support/imports";
import { expectNear } from "../../tests/support/near";
import { integrate } from "../../tests/support/rails";
import { Quat } from "../kernel/quat";
import { seededRandom } from "../kernel/random";
import { Vec3 } from "../kernel/vec3";
import { isPreset } from "./recognise";

const summaries = ({ items }) =>
  items.map(({ name, length, closed }) => [name, Number(length.toFixed(6)), closed]);

test("a Godot curve takes its parents' turn, scale and place, and its tilts", async () => {
  const report = await importText(SCENES.godot4);
  expect(summaries(report)).toEqual([["Arm [left]/Rail", 12, true]]);
  const [first, second] = report.imported.rail.points;
  expect([first.out, second.position]).toEqual([
    [0, 0, -2],
    [0, 10, -6],
  ]);
  expectNear(second.roll, 28.6479, 1e-4);
  expect(report.notes.join()).toContain("res://far.tres");
  expect(summaries(await importText(SCENES.godot3Resource.replaceAll("\n", "\r\n")))).toEqual([
    ["log", 5, false],
  ]);
});

test("a Unity knot's tangents are in its own frame, and a smooth path is a natural spline", async () => {
  const report = await importText(SCENES.unity);
  const [first, second] = report.imported.rail.points;
  // +X, turned a quarter in Unity, is its −Z, which is our +Z.
  expectNear([...first.out, ...second.position], [0, 0, 2, 0, 10, 6], 1e-12);
  // Through y = 0, 1, 0, the natural spline's first half is 1.5u − 0.5u³.
  const half = integrate((u) => Math.hypot(1, 1.5 - 1.5 * u * u), 0, 1);
  expect(summaries(report)).toEqual([
    ["Spline", 6, false],
    ["Dolly", Number((2 * half).toFixed(6)), false],
  ]);
  expect((await importText(SCENES.unity, { item: "dolly" })).imported.rail.points[0].roll).toBe(-5);
});

test("a Unity spline keeps its banking, on a climbing turn and through a barrel roll", async () => {
  // Unity turns about Z, then X, then Y, and its turn about Z is anticlockwise from behind.
  const knots = [0, 30, -20, -150, -280].map((roll, at) => {
    const angles = [-10 * at, 25 * at, roll].map((degrees) => (degrees * Math.PI) / 180);
    const { x, y, z, w } = new Quaternion().setFromEuler(new Euler(...angles, "YXZ"));
    return `    - Position: {x: ${at}, y: ${at}, z: ${5 * at}}
      TangentIn: {x: 0, y: 0, z: -1}
      TangentOut: {x: 0, y: 0, z: ${at < 4 ? 1 : 0}}
      Rotation:
        value: {x: ${x}, y: ${y}, z: ${z}, w: ${w}}\n`;
  });
  const text = SCENES.unity.replace(/ {4}- Position.*(?= {4}m_Closed)/s, knots.join(""));
  const { points } = (await importText(text)).imported.rail;
  expect(points.map(({ roll = 0 }) => roll)).toEqual([0, -30, 20, 150, 280]);
});

test("an OBJ's edges, in any order, make chains and loops", async () => {
  expect(summaries(await importText(SCENES.obj))).toEqual([
    ["bend", 7, false],
    ["square", 4, true],
  ]);
});

test("a table of points is a rail, in the unit and with the curve that are asked for", async () => {
  const { imported } = await importText("X;Y;Z\n0;0;0\n300;0;0\n300;400;0\n", {
    lengthUnit: "cm",
    up: "z",
    curve: "c2",
  });
  expect(imported.rail).toMatchObject({
    kind: "c2",
    points: [{}, { position: [3, 0, 0] }, { position: [3, 0, -4] }],
  });
});

/** A chain of three nodes whose last has no channel of its own. */
function animatedDocument(interpolation) {
  const random = seededRandom(5);
  const document = new Document();
  const buffer = document.createBuffer().setURI("mo tion.bin");
  const tip = document.createNode("tip").setTranslation([1, 2, -3]);
  const arm = document.createNode("arm").setTranslation([0, 1, 0]).addChild(tip);
  const root = document.createNode("root").setScale([1, 2, 3]).addChild(arm);
  document.createScene().addChild(root);
  const animation = document.createAnimation("go");
  const accessor = (type, values) =>
    document.createAccessor().setType(type).setArray(new Float32Array(values)).setBuffer(buffer);
  for (const [node, path, times] of [
    [root, "translation", [0.25, 0.75, 2]],
    [root, "rotation", [0, 1.5]],
    [arm, "rotation", [0.5, 1, 1.25]],
    [arm, "scale", [0, 2]],
  ]) {
    const value = () => {
      const parts = Array.from({ length: path === "rotation" ? 4 : 3 }, () => random() + 0.2);
      return path === "rotation" ? parts.map((part) => part / Math.hypot(...parts)) : parts;
    };
    const values = times.flatMap(() =>
      interpolation === "CUBICSPLINE" ? [...value(), ...value(), ...value()] : value(),
    );
    const sampler = document.createAnimationSampler().setInterpolation(interpolation);
    sampler
      .setInput(accessor("SCALAR", times))
      .setOutput(accessor(path === "rotation" ? "VEC4" : "VEC3", values));
    animation
      .addSampler(sampler)
      .addChannel(
        document
          .createAnimationChannel()
          .setTargetNode(node)
          .setTargetPath(path)
          .setSampler(sampler),
      );
  }
  return document;
}

describe("glTF", () => {
  test.each(["STEP", "LINEAR", "CUBICSPLINE"])(
    "%s is sampled through the hierarchy as three.js does",
    async (interpolation) => {
      const glb = await new NodeIO().writeBinary(animatedDocument(interpolation));
      const { t, x, y, z, yaw, pitch } = recordingOf(
        await importText(glb, { item: "go: tip", teleports: "follow" }),
      );
      const { scene, animations } = await new GLTFLoader().parseAsync(glb.slice().buffer, "");
      const mixer = new AnimationMixer(scene);
      const action = mixer.clipAction(animations[0]).setLoop(LoopOnce).play();
      action.clampWhenFinished = true;
      const [root, arm, tip] = ["root", "arm", "tip"].map((name) => scene.getObjectByName(name));
      expect(t.length).toBeGreaterThan(10);
      t.forEach((time, at) => {
        // The first of two samples at one time is from just before a step.
        mixer.setTime(t[at + 1] === time ? time - 1e-6 : time + 1e-9);
        expectNear([x[at], y[at], z[at]], tip.getWorldPosition(new Vector3()).toArray(), 2e-5);
        const nose = new Vector3(0, 0, 1)
          .applyQuaternion(arm.quaternion)
          .applyQuaternion(root.quaternion);
        const ours = new Quat().setYawPitch((yaw[at] * Math.PI) / 180, (pitch[at] * Math.PI) / 180);
        expectNear(ours.forward(new Vec3()).toTriple(), nose.toArray(), 2e-5);
      });
    },
  );

  test("a missing buffer is asked for by name, and one outside the folder is refused", async () => {
    const { json, resources } = await new NodeIO().writeJSON(animatedDocument("LINEAR"));
    const withUri = (uri, companions) =>
      importText(
        JSON.stringify({
          ...json,
          buffers: [{ ...json.buffers[0], uri }],
          images: [{ uri: "unused.png" }],
        }),
        {},
        "a.gltf",
        companions,
      );
    expect((await withUri("mo%20tion.bin")).needs).toBe("mo tion.bin");
    expect(
      (await withUri("mo%20tion.bin", { "mo tion.bin": Object.values(resources)[0] })).items,
    ).toHaveLength(3);
    for (const uri of [
      "../a.bin",
      "/a.bin",
      "https://example.invalid/a.bin",
      "a/%2e%2e/%2e%2e/a.bin",
    ]) {
      expect(await withUri(uri)).toMatchObject({
        problem: expect.stringContaining("outside its folder"),
      });
    }
  });
});

test.each([
  ['// mine\n{ "version": 1 }', "rig.txt", true],
  ['{ "version": 1, "follow": { "stiffness": 6', "rig.json", true],
  ["t,x,y,z\n0,0,0,0\n", "log.json", false],
  ['{\n "Participant": "7"\n}\nt,x,y,z\n0,0,0,0\n', "log.txt", false],
  ['{ "asset": { "version": "2.0" } }', "a.json", false],
])("%j, called %s, is a preset: %s", (text, fileName, verdict) => {
  expect(isPreset({ bytes: new TextEncoder().encode(text), fileName })).toBe(verdict);
});

test("a cut-off or mutated file gives a result that can be saved, or a clear error", async () => {
  const random = seededRandom(9);
  const pick = (count) => Math.floor(random() * count);
  const log = Array.from(
    { length: 12 },
    (_, at) => `${at / 10};(${at}, 0.5, -1e-3);0;0;0.6;0.8;"a;b"`,
  ).join("\n");
  const { json, resources } = await new NodeIO().writeJSON(animatedDocument("STEP"));
  json.buffers[0].uri = `data:application/octet-stream;base64,${Buffer.from(Object.values(resources)[0]).toString("base64")}`;
  const samples = [
    ...Object.values(SCENES),
    `t;pos;qx;qy;qz;qw;note\n${log}`,
    "Application,ProcessID,SwapChainAddress,FrameTime\n" + "a.exe,2,0x2,16.5\n".repeat(6),
    JSON.stringify(json),
    await new NodeIO().writeBinary(animatedDocument("STEP")),
  ];
  let [results, errors] = [0, 0];
  for (const sample of samples) {
    for (let round = 0; round < 250; round++) {
      let bytes = Buffer.from(sample);
      if (round % 5 === 0) bytes = bytes.subarray(0, pick(bytes.length));
      else
        for (let count = 1 + pick(4); count > 0; count--)
          bytes[pick(bytes.length)] = round % 2 ? pick(256) : '09e-,;"{[\n '.charCodeAt(pick(11));
      const { imported, problem } = await importText(bytes);
      if (imported) {
        results++;
        const { scenario = createPreset().scenarios[0], capture: frames, rail } = imported;
        parsePreset(
          serializePreset({ ...createPreset(), rail, scenarios: [{ ...scenario, frames }] }),
          "saved.json",
        );
      } else {
        errors++;
        expect(problem).toMatch(/^log\.csv\S* \w+/);
      }
    }
  }
  expect(Math.min(results, errors)).toBeGreaterThan(300);
});

test("a long recording is saved and opened whole, and a fault in it is placed", () => {
  const t = Float64Array.from({ length: 3000 }, (_, at) => at / 240);
  const target = { kind: "recording", t, x: t.map(Math.sin), y: t, z: t };
  const preset = {
    ...createPreset({ scenarios: [{ target }], extensions: { t: [...t] } }),
    description: `"t": [${"1,".repeat(3000)}1]`,
  };
  const text = serializePreset(preset);
  expect(parsePreset(text, "a.json").preset).toEqual(preset);
  expect(() => parsePreset(text.replace('"t": [0,', '"t": [-4,'), "a.json")).toThrow(
    /a.json:\d+:\d+ scenarios\[0\].target.t\[0\] must be .* got -4/,
  );
});
