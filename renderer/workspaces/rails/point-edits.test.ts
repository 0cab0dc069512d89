import { CubicBezierCurve3, Vector3 } from "three";
import { expect, test } from "vitest";
import { expectNear } from "../../../tests/support/near";
import { railOf } from "../../../tests/support/rails";
import { splitSegment, withPartAt } from "./point-edits";

function bezier(from, to) {
  const [start, end] = [new Vector3(...from.position), new Vector3(...to.position)];
  return new CubicBezierCurve3(
    start,
    new Vector3(...from.out).add(start),
    new Vector3(...to.in).add(end),
    end,
  );
}

test("inserting a point into a Bézier keeps its shape", () => {
  const rail = railOf({ kind: "bezier" }, [
    { position: [1, 0, 0], out: [2, 5, 0] },
    { position: [9, 1, 4], in: [0, 3, -6] },
  ]);
  const whole = bezier(...rail.points);
  splitSegment(rail, 0, 0.25, rail.points[0].out, rail.points[1].in);
  expectNear(
    bezier(...rail.points)
      .getPoint(0.4)
      .toArray(),
    whole.getPoint(0.1).toArray(),
    1e-5,
  );
  expectNear(
    bezier(...rail.points.slice(1))
      .getPoint(0.4)
      .toArray(),
    whole.getPoint(0.55).toArray(),
    1e-5,
  );
});

test("a dragged handle turns the other with it only if they were in line", () => {
  const point = { position: [1, 1, 1], in: [-2, 0, 0], out: [5, 0, 0] };
  const dragged = (from, keepsAligned) => withPartAt(from, "out", [1, 1, 4], keepsAligned);
  expect(dragged(point, true)).toMatchObject({ in: [0, 0, -2], out: [0, 0, 3] });
  expect(dragged(point, false).in).toEqual([-2, 0, 0]);
  expect(dragged({ ...point, in: [-2, 1, 0] }, true).in).toEqual([-2, 1, 0]);
});
