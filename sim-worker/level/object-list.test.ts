import { expect, test } from "vitest";
import { floor } from "../../tests/support/levels";
import { Scene } from "../../tests/support/scenes";
import { readLevel } from "../import/level/read-level";
import { levelObjects } from "./object-list";

const NAMES = ["Floor", "Bush (1)", "SM_bush_big", "Ambush", "BUSH", "Rock big", "Rock (1)"];

test.each([
  ["bush", ["Bush (1)", "SM_bush_big", "Ambush", "BUSH"]],
  [" (1) ", ["Bush (1)", "Rock (1)"]],
  ["s*big", ["SM_bush_big"]],
  [".", []],
  ["", NAMES],
])("a role for all that “%s” finds goes to those objects and no other", async (filter, found) => {
  const scene = new Scene();
  const mesh = scene.mesh(floor(1));
  for (const name of NAMES) scene.add(name, mesh);
  const level = await readLevel({ bytes: await scene.glb(), fileName: "wood.glb" });
  const { matched, rows, patterns } = levelObjects({ level, filter, first: 1, count: 2 });
  expect([matched, rows.map(({ name }) => name)]).toEqual([found.length, found.slice(1, 3)]);

  const roles = patterns.map((name) => ({ name, role: "left-out" }));
  const after = levelObjects({ level: { ...level, roles }, filter: "", first: 0, count: 9 });
  expect(after.rows.filter(({ role }) => role === "left-out").map(({ name }) => name)).toEqual(
    found,
  );
});
