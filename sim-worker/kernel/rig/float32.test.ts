import fc from "fast-check";
import { subjectOf } from "../../../presets/cameras";
import { expect, test } from "vitest";
import { anyRig, anyScenario } from "../../../tests/support/random-rigs";
import { runScenario } from "../../../tests/support/rig.float32";
import { presetWith } from "../../../tests/support/rigs";

/** Settings and times, which an engine rounds once if at all. Nothing builds up in them. */
const GIVEN =
  /settings|orbit|lookAhead|holdHeight|deadZone|spring|glidestage\.collision|time|[dD]t$|restFov|widenBy|fullSpeed|start|end$|aspect|shot\.look|frame\.look|query/;

/** The path of each number in `value` that a float32 cannot hold. Any field counts, whatever its name. */
function doublesIn(value, path, seen) {
  if (typeof value === "number") return Object.is(Math.fround(value), value) ? [] : [path];
  if (typeof value !== "object" || value === null || seen.has(value)) return [];
  seen.add(value);
  return Object.entries(value).flatMap(([key, inner]) => {
    const name = `${value.constructor?.name.toLowerCase()}.${key}`;
    return GIVEN.test(name) ? [] : doublesIn(inner, `${path}.${key}`, seen);
  });
}

test("in the float32 copy, no stage keeps a number with more digits than a float32 has", () => {
  const doubles = new Set();
  let numbers = 0;
  fc.assert(
    fc.property(anyRig, anyScenario, (camera, scenario) => {
      const preset = presetWith(camera, scenario);
      const onFrame = (rig) => {
        const seen = new Set();
        for (const path of doublesIn(rig, "rig", seen)) doubles.add(path);
        numbers = Math.max(numbers, seen.size);
      };
      runScenario(subjectOf(preset), preset.scenarios[0], { fps: 7, onFrame });
    }),
    { numRuns: 40 },
  );
  expect([...doubles]).toEqual([]);
  expect(numbers).toBeGreaterThan(80);
});
