import { CatmullRomCurve3, CubicBezierCurve3, Vector3 } from "three";
import { expect, test } from "vitest";
import { expectNear } from "../../../tests/support/near";
import { railOf, unevenPoints } from "../../../tests/support/rails";
import { Vec3 } from "../vec3";
import { Curve } from "./curve";

const pointOn = (curve, segment, u) => curve.segments[segment].point(new Vec3(), u).toTriple();

test.each(
  [
    ["catmullrom", 0],
    ["centripetal", 0.5],
    ["chordal", 1],
  ].flatMap((row) => [
    [...row, false],
    [...row, true],
  ]),
)("Catmull-Rom matches three.js's %s (alpha %d, closed %s)", (type, alpha, closed) => {
  const points = unevenPoints(12, 3, 3);
  const curve = new Curve(railOf({ alpha, closed }, points));
  const peer = new CatmullRomCurve3(
    points.map((p) => new Vector3(...p)),
    closed,
    type,
  );
  for (let parameter = 0; parameter < curve.segmentCount; parameter += 0.13) {
    const expected = peer.getPoint(parameter / curve.segmentCount).toArray();
    expectNear(pointOn(curve, Math.floor(parameter), parameter % 1), expected, 1e-11);
  }
});

test("Bézier handles are offsets from their points, as in three.js", () => {
  const points = [
    { position: [1, 2, 3], out: [4, 0, 1] },
    { position: [9, 0, -2], in: [0, 5, 0] },
  ];
  const controls = [
    [1, 2, 3],
    [5, 2, 4],
    [9, 5, -2],
    [9, 0, -2],
  ].map((p) => new Vector3(...p));
  const expected = new CubicBezierCurve3(...controls).getPoint(0.3).toArray();
  expectNear(pointOn(new Curve(railOf({ kind: "bezier" }, points)), 0, 0.3), expected, 1e-14);
});

test("an open C2 through 0, 1, 0 is the natural spline 3u/2 − u³/2", () => {
  const curve = new Curve(
    railOf({ kind: "c2" }, [
      [0, 0, 0],
      [1, 1, 0],
      [2, 0, 0],
    ]),
  );
  expectNear(pointOn(curve, 0, 0.5), [0.5, 0.6875, 0], 1e-15);
});

test("a closed C2 through a square's corners has its midpoints at 11/16 on each axis", () => {
  const corners = [
    [1, 0, 0],
    [0, 0, 1],
    [-1, 0, 0],
    [0, 0, -1],
  ];
  expectNear(
    pointOn(new Curve(railOf({ kind: "c2", closed: true }, corners)), 3, 0.5),
    [0.6875, 0, -0.6875],
    1e-15,
  );
});

test("repeated points count as one, and so does a loop's repeated start", () => {
  const [a, b, c] = unevenPoints(3, 1);
  const plain = new Curve(railOf({ closed: true }, [a, b, c]));
  const repeated = new Curve(railOf({ closed: true }, [a, a, b, b, b, c, a]));
  expect(repeated.knots.map((knot) => knot.point)).toEqual([0, 2, 5]);
  expect(pointOn(repeated, 2, 0.4)).toEqual(pointOn(plain, 2, 0.4));
});

test("at a zero handle the tangent is its limit", () => {
  const points = [
    { position: [0, 0, 0] },
    { position: [4, 3, 0], in: [-4, 0, 0] },
    { position: [4, 3, 7] },
  ];
  const curve = new Curve(railOf({ kind: "bezier" }, points));
  expectNear(curve.segments[0].tangent(new Vec3(), 0).toTriple(), [0, 1, 0], 1e-15);
  expectNear(curve.segments[1].tangent(new Vec3(), 1).toTriple(), [0, 0, 1], 1e-15);
});

test("one distinct point, or a coordinate that is not finite, is rejected", () => {
  const shape = (...xs) => ({
    kind: "c2",
    alpha: 0.5,
    closed: false,
    points: xs.map((x) => ({ position: [x, 0, 0] })),
  });
  expect(() => new Curve(shape(1, 1))).toThrow(/two different points/);
  expect(() => new Curve(shape(0, NaN, 2))).toThrow(/finite/);
});
