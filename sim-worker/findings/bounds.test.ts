import { applyPatches } from "immer";
import { expect, test } from "vitest";
import { builtInScenario } from "../../presets/built-in-scenarios";
import { presetWith, ramp } from "../../tests/support/rigs";
import { checkPreset } from "./check";

const bounds = { min: [-20, -2, -20], max: [20, 20, 20] };
const framing = { offset: [0, 2, 6], bounds };
const LAP = { duration: 8, target: { kind: "circle", radius: 17, speed: 8 } };

test.each([
  [/throw.*Heading/, { heading: {}, framing }, LAP],
  [
    /throw.*Orbit/,
    { orbit: {}, framing },
    { ...builtInScenario("look around"), obstacles: undefined },
  ],
  [/hold.*along the ground/, { framing }, ramp(2, 5)],
])("the bounds alone are blamed, and the fix cures it: %s", (message, rig, scenario) => {
  const preset = presetWith(rig, scenario);
  const found = checkPreset(preset);
  expect(found.map(({ id }) => id)).toEqual(["bounds-on-view"]);
  expect(found[0].message).toMatch(message);
  expect(checkPreset(applyPatches(preset, found[0].fix.patches))).toEqual([]);
});

test.each([
  ["side-on", { framing: { offset: [0, 0, 14], bounds } }],
  ["orthographic", { framing, lens: { projection: "orthographic" } }],
  ["turning top-down", { heading: {}, framing: { offset: [0, 12, 2], bounds } }],
])("a view may keep its edges inside if it is %s", (_, rig) => {
  expect(checkPreset(presetWith(rig, LAP)).map(({ id }) => id)).not.toContain("bounds-on-view");
});
