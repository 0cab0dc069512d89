import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { camfeel, scratchFolder } from "./support/camfeel";
import { cuboid } from "./support/levels";
import { objText, room } from "./support/scenes";

const folder = scratchFolder();
afterAll(folder.remove);

const json = (...args) => JSON.parse(camfeel(...args, "--json").stdout);
const roomFile = async (compression) =>
  folder.write("room.glb", Buffer.from(await room().glb(compression)));
const CAMERA = {
  version: 2,
  framing: { offset: [0, 1.3, 5], pivot: [0, 1.3, 0] },
  goals: { maxHidden: 0 },
};
const COLLIDING = { ...CAMERA, collision: { radius: 0.25, margin: 0 } };

test.each(["draco", "meshopt"])("inspect reads a level compressed by %s", async (compression) => {
  const near = (values) => values.map((value) => expect.closeTo(value, 2));
  expect(json("inspect", await roomFile(compression))).toMatchObject({
    kind: "level",
    items: [{ triangles: 14, min: near([-20, 0, -20]), max: near([20, 9, 20]) }],
    objects: [{ name: "Floor" }, { name: "Back wall", role: "blocks" }],
  });
});

test("check and report fail on a wall in --level, and name it and the level", async () => {
  const [preset, level] = [folder.write("a.json", CAMERA), await roomFile()];
  const out = join(folder.path, "report.html");
  const { status, stdout } = camfeel("check", preset, "--level", level);
  expect([status, stdout]).toEqual([1, expect.stringContaining("“Back wall”")]);
  expect(camfeel("report", preset, "--level", level, "--out", out).status).toBe(1);
  expect(readFileSync(out, "utf8")).toMatch(/in the level.{0,40}room\.glb/s);
});

test("a level that no scenario comes near is not said to be checked", () => {
  const level = folder.write("far.obj", objText(cuboid([500, 0, 0], [510, 9, 9])));
  const { stdout } = camfeel("check", folder.write("a.json", CAMERA), "--level", level);
  expect(stdout).toMatch(/Not checked:\s+The level, because no scenario comes near/);
  expect(stdout).not.toContain("does not hide");
});

test("--level holds with --motion, each in its own units, and the sample does not", () => {
  const preset = folder.write("a.json", { ...COLLIDING, level: { sample: "yard" } });
  // It stands just inside the sample's room, with that room's wall behind it.
  const log = folder.write("run.csv", "t,x,y,z\n0,16,0,-14\n1,16,0,-14\n2,16,0,-14\n");
  const level = folder.write("wall.obj", objText(cuboid([0, 0, -1100], [3000, 900, -1000])));
  const lastZ = (...args) => json("simulate", preset, "--motion", log, ...args).position.at(-1)[2];
  expect(lastZ()).toBeCloseTo(-9, 6);
  expect(lastZ("--level", level, "--level-unit", "cm")).toBeCloseTo(-11.25, 2);
});

test("a damaged level is bad input, and a walk through the sample needs the sample", () => {
  const preset = folder.write("a.json", CAMERA);
  const damaged = camfeel("check", preset, "--level", folder.write("cut.gltf", '{ "asset": {'));
  expect([damaged.status, damaged.stderr]).toEqual([
    2,
    expect.stringContaining("cut.gltf is cut off"),
  ]);
  const walk = camfeel("simulate", preset, "--scenario", "doorway");
  expect([walk.status, walk.stderr]).toEqual([2, expect.stringContaining("sample level")]);
});
