import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectNear } from "../../../tests/support/near";
import { integrate, railOf, unevenPoints } from "../../../tests/support/rails";
import { Vec3 } from "../vec3";
import { ArcTable, Place } from "./arc-table";
import { Curve } from "./curve";

const tableOf = (values, points, accuracy = 1e-6) =>
  new ArcTable(new Curve(railOf(values, points)), accuracy);
const BEZIER = { kind: "bezier" };

/** (t², t³) for t from −1 to 2, whose cusp is a third of the way along. */
const CUSP = [
  { position: [1, -1, 0], out: [-2, 3, 0] },
  { position: [4, 8, 0], in: [-4, -12, 0] },
];
const cuspArm = (t) => ((4 + 9 * t * t) ** 1.5 - 8) / 27;

describe.each([1e-2, 1e-3, 1e-4, 1e-6, 1e-8, 1e-9])("at accuracy %d", (accuracy) => {
  test.each([
    [
      "a line with zero handles",
      [
        [0, 0, 0],
        [3, 4, 12],
      ],
      13,
    ],
    [
      "the parabola y = x² to x = 3",
      [
        { position: [0, 0, 0], out: [1, 0, 0] },
        { position: [3, 9, 0], in: [-1, -6, 0] },
      ],
      1.5 * Math.sqrt(37) + Math.asinh(6) / 4,
    ],
    ["a cusp", CUSP, cuspArm(1) + cuspArm(2)],
  ])("%s has its closed-form length", (_, points, length) => {
    expectNear(
      tableOf(BEZIER, points, accuracy).length / length,
      1,
      Math.max(1e-13, accuracy / 1000),
    );
  });

  test("points at given distances past a cusp are where the closed form puts them", () => {
    const table = tableOf(BEZIER, CUSP, accuracy);
    for (const t of [0, 1e-4, 0.01, 0.3, 1.7]) {
      const point = table.pointAt(new Vec3(), cuspArm(1) + cuspArm(t));
      expectNear(point.toTriple(), [t * t, t ** 3, 0], accuracy);
    }
  });
});

/** The worst relative error in the length of each of many equal steps. */
function worstSpeedError(table, steps) {
  const { curve } = table;
  const v = new Vec3();
  const arc = (segment, from, to) =>
    integrate((u) => curve.segments[segment].derivative(v, u).length(), from, to, 1e-10);
  let worst = 0;
  let from = table.locate(new Place(), 0);
  for (let step = 1; step <= steps; step++) {
    const to = table.locate(new Place(), (step / steps) * table.length);
    let length = 0;
    for (let segment = from.segment; segment <= to.segment; segment++) {
      length += arc(
        segment,
        segment === from.segment ? from.u : 0,
        segment === to.segment ? to.u : 1,
      );
    }
    worst = Math.max(worst, Math.abs((length * steps) / table.length - 1));
    from = to;
  }
  return worst;
}

test("speed is constant to 1e-6 on uneven rails with hairpins", () => {
  const shapes = fc.record({
    kind: fc.constantFrom("catmull-rom", "c2"),
    alpha: fc.constantFrom(0, 0.5, 1),
    closed: fc.boolean(),
  });
  fc.assert(
    fc.property(shapes, fc.nat(), (shape, seed) => {
      expect(worstSpeedError(tableOf(shape, unevenPoints(8, seed, Math.PI)), 2500)).toBeLessThan(
        1e-6,
      );
    }),
    { numRuns: 30 },
  );
});

test.each([1e-2, 1e-4, 1e-8])(
  "speed is constant to a stated accuracy of %d, with no cells to spare",
  (accuracy) => {
    const error = worstSpeedError(tableOf({}, unevenPoints(8, 5, Math.PI), accuracy), 2500);
    expect(error).toBeLessThan(accuracy);
    expect(error).toBeGreaterThan(accuracy / 100);
  },
);

test.each([
  ["zero handles", BEZIER, [[0, 0, 0], { position: [5, 0, 5], out: [3, 0, 0] }, [9, 2, 0]]],
  [
    "a loop",
    BEZIER,
    [
      { position: [0, 0, 0], out: [9, 6, 0] },
      { position: [1, 0, 0], in: [-9, 6, 0] },
    ],
  ],
  [
    "a path that doubles back on a line",
    { alpha: 0 },
    [
      [0, 0, 0],
      [20, 0, 0],
      [21, 0, 0],
      [41, 0, 0],
    ],
  ],
  [
    "a closed rail of two points",
    { kind: "c2", closed: true },
    [
      [0, 0, 0],
      [0, 0, 6],
    ],
  ],
  [
    "a millimetre beside a kilometre",
    {},
    [
      [0, 0, 0],
      [0.001, 0, 0],
      [0, 0, 1000],
    ],
  ],
])("speed holds through %s", (_, values, points) => {
  expect(worstSpeedError(tableOf(values, points), 997)).toBeLessThan(1e-6);
});

test("millions of metres from the origin, the table is the same", () => {
  const near = unevenPoints(10, 2).map((point) =>
    point.map((value) => Math.round(value * 64) / 64),
  );
  const shift = [6e6, -3e6, 5e6];
  const [here, far] = [
    near,
    near.map((point) => point.map((value, axis) => value + shift[axis])),
  ].map((points) => tableOf({}, points));
  expect(far.length).toBe(here.length);
  const expected = here
    .pointAt(new Vec3(), 37)
    .toTriple()
    .map((value, axis) => value + shift[axis]);
  expectNear(far.pointAt(new Vec3(), 37).toTriple(), expected, 2e-9);
});

test("a distance beyond an end gives that end", () => {
  const table = tableOf({}, [
    [1, 0, 0],
    [2, 3, 0],
    [7, 0, 1],
  ]);
  expectNear(
    [-5, NaN, 1e9].flatMap((at) => table.pointAt(new Vec3(), at).toTriple()),
    [1, 0, 0, 1, 0, 0, 7, 0, 1],
    1e-12,
  );
});
