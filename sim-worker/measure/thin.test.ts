import { expect, test } from "vitest";
import { thin } from "./thin";

const t = Float64Array.from({ length: 100_000 }, (_, n) => n);

test("a one-frame spike and a gap both survive thinning", () => {
  const values = new Float64Array(t.length).fill(NaN, 20_000, 30_000);
  [values[54_321], values[54_322]] = [7, -3];
  const { xs, ys, span } = thin(t, values, [0, t.length], 500);
  expect(xs.length).toBeLessThanOrEqual(1000);
  expect([xs[ys.indexOf(7)], xs[ys.indexOf(-3)], ys[xs.indexOf(25_000)], span]).toEqual([
    54_321,
    54_322,
    null,
    [-3, 7],
  ]);
});

test("zoomed in, every point is kept, with one beyond each edge", () => {
  expect(thin(t, t, [10.5, 13.5], 500).ys).toEqual([10, 11, 12, 13, 14]);
});
