import { expect, test } from "vitest";
import { createPreset } from "../../../../presets/schema/preset";
import { followAt, spotsOf } from "../../../../sim-worker/studies/feel-map/map-axes";
import { isSameMap } from "./same-map";

const values = { follow: { stiffness: [81, 36, 81] }, heading: { stiffness: 9 } };
const preset = createPreset(values);

test("a click on any cell keeps the map", () => {
  for (const spot of spotsOf(45))
    expect(isSameMap(preset, { ...preset, follow: followAt(preset.follow, spot) })).toBe(true);
});

test.each([
  { follow: { stiffness: [81, 37, 81] } },
  { follow: { ...values.follow, maxSpeed: 20 } },
  { heading: { stiffness: 10 } },
  { framing: { lookAhead: {} } },
  { lens: { aspect: 1 } },
  { goals: { maxPops: 0 } },
])("%j makes it afresh", (change) => {
  expect(isSameMap(preset, createPreset({ ...values, ...change }))).toBe(false);
});
