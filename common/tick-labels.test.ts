import { expect, test } from "vitest";
import { fittedTicks, LabelRow } from "./tick-labels";

test("ticks far from zero are counted from the first, and others are left whole", () => {
  expect(fittedTicks([4_848_800, 4_849_000, 4_849_200], 200)).toEqual({
    base: 4_848_800,
    labels: ["+0", "+200", "+400"],
  });
  expect(fittedTicks([100, 102], 2)).toEqual({ base: 0, labels: ["100", "102"] });
});

test("a label that would print over another is left out", () => {
  const row = new LabelRow();
  expect([0, 20, 49, 50].map((x) => row.claim(x, x + 50))).toEqual([true, false, false, true]);
});
