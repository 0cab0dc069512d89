import { expect } from "vitest";

/** Numbers, or lists of them, agree to an absolute tolerance. */
export function expectNear(actual, expected, tolerance) {
  const [got, wanted] = [actual, expected].map((value) =>
    typeof value === "number" ? [value] : Array.from(value),
  );
  expect(got).toHaveLength(wanted.length);
  const worst = got.reduce((most, value, i) => Math.max(most, Math.abs(value - wanted[i])), 0);
  expect(worst, `${got.slice(0, 6)} against ${wanted.slice(0, 6)}`).toBeLessThanOrEqual(tolerance);
}
