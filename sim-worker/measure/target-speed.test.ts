import { expect, test } from "vitest";
import { keys, run } from "../../tests/support/rigs";
import { quotedSpeed, topTargetSpeed } from "./target-speed";

const runOf = (...list) => run({}, { duration: 6, target: keys("linear", ...list) });

test("lag is quoted at the speed that the target keeps up, not at a burst", () => {
  const burst = runOf([0, 0], [3, 6], [3.2, 8.8], [6, 10]);
  expect(quotedSpeed(burst)).toBe(2);
  expect(topTargetSpeed(burst)).toBeCloseTo(14);
});

test("a target that only dashes is quoted at its dash", () => {
  expect(quotedSpeed(runOf([1, 0], [1.5, 4]))).toBe(8);
});
