import { expect, test } from "vitest";
import { shareOf, ticksOf } from "./scale";

test.each([
  [[-3, 11], false, 4, [0, 5, 10]],
  [[1.5, 120], true, 6, [2, 5, 10, 20, 50, 100]],
  [[1.5, 120], true, 5, [3, 10, 30, 100]],
  [[10, 1e7], true, 3, [100, 1e4, 1e6]],
])("the range %j (log: %s) with room for %i has the ticks %j", (range, log, most, ticks) => {
  expect(ticksOf({ range, log }, most).map((tick) => tick + 0)).toEqual(ticks);
});

test("the middle of a log scale is its geometric mean, and values beyond it lie at its ends", () => {
  const scale = { range: [1, 100], log: true };
  expect([0, 10, 1000].map((value) => shareOf(scale, value))).toEqual([0, 0.5, 1]);
});
