import fc from "fast-check";
import { expect, test } from "vitest";
import { tolerancesOf } from "../../../presets/schema/rail";
import { expectNear } from "../../../tests/support/near";
import { railOf, unevenPoints } from "../../../tests/support/rails";
import { railJourney } from "../../scenario/rail-config";
import { compareTables } from "../../studies/rails/chord-table";
import { checkJoints } from "./joints";

function jointsOf(values, points) {
  const rail = railOf(values, points);
  return checkJoints(railJourney(rail), tolerancesOf(rail));
}

const UNEVEN = [
  [0, 0, 0],
  [2, 0, 1],
  [9, 1, -4],
  [11, 0, 6],
  [25, 3, 2],
];
const UNEQUAL_HANDLES = [
  { position: [0, 0, 0], out: [0, 0, 2] },
  { position: [4, 0, 4], in: [-1, 0, 0], out: [3, 0, 0] },
  { position: [10, 0, 0], in: [0, 0, 2] },
];

test.each([
  ["a polyline with a corner", { kind: "polyline" }, UNEVEN, "direction", "direction", "C0 G0"],
  [
    "a curved Bézier with unequal handles in line",
    { kind: "bezier" },
    UNEQUAL_HANDLES,
    "speed",
    "acceleration",
    "C0 G1",
  ],
  ["a uniform Catmull-Rom", { alpha: 0 }, UNEVEN, "acceleration", "acceleration", "C1 G1"],
  [
    "a centripetal Catmull-Rom on uneven points",
    { alpha: 0.5 },
    UNEVEN,
    "speed",
    "acceleration",
    "C0 G1",
  ],
  ["a C2 on uneven knots", { kind: "c2" }, UNEVEN, "speed", null, "C0 G2"],
  ["a C2 on even knots", { kind: "c2", alpha: 0 }, UNEVEN, null, null, "C2 G2"],
  [
    "a straight polyline on uneven points",
    { kind: "polyline" },
    [
      [0, 0, 0],
      [1, 1, 1],
      [5, 5, 5],
    ],
    "speed",
    null,
    "C0 G2",
  ],
  [
    "a straight Bézier with zero handles",
    { kind: "bezier" },
    [
      [0, 0, 0],
      [1, 1, 1],
      [5, 5, 5],
    ],
    "acceleration",
    null,
    "C1 G2",
  ],
  ["a corner between zero handles", { kind: "bezier" }, UNEVEN, "direction", "direction", "C0 G0"],
])("%s breaks as it should", (_, values, points, byParameter, byDistance, continuity) => {
  const verdicts = (timing) =>
    jointsOf({ ...values, timing }, points).map((joint) => [
      joint.breaks,
      `C${joint.parametric} G${joint.geometric}`,
    ]);
  expect(verdicts("parameter")).toEqual(points.slice(2).map(() => [byParameter, continuity]));
  expect(verdicts("distance")).toEqual(points.slice(2).map(() => [byDistance, continuity]));
});

test("a C2 rail never breaks by distance, open or closed, near or far", () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.boolean(),
      fc.constantFrom(0.5, 1),
      fc.constantFrom(0, 6e6),
      (seed, closed, alpha, shift) => {
        const points = unevenPoints(9, seed, 3).map((point) => point.map((value) => value + shift));
        const joints = jointsOf({ kind: "c2", closed, alpha }, points);
        expect(joints.map((joint) => joint.breaks)).toEqual(Array(closed ? 9 : 7).fill(null));
      },
    ),
  );
});

test("a corner's jumps are its angle, and the difference between its segments' speeds", () => {
  const [{ jumps, time }] = jointsOf({ kind: "polyline", timing: "parameter", duration: 4 }, [
    [0, 0, 0],
    [6, 0, 0],
    [16, 0, 10],
  ]);
  expectNear([jumps.direction, jumps.speed, time], [45, Math.hypot(10, 10) / 2 - 3, 2], 1e-12);
});

/** A straight into y = x², whose curvature starts at 2 per metre. */
const INTO_PARABOLA = [
  { position: [-5, 0, 0], out: [1, 0, 0] },
  { position: [0, 0, 0], in: [-1, 0, 0], out: [1 / 3, 0, 0] },
  { position: [1, 1, 0], in: [-1 / 3, -2 / 3, 0] },
];

test("by distance, acceleration jumps by v²·Δκ at the speed that easing gives there", () => {
  expectNear(jointsOf({ kind: "bezier", speed: 3 }, INTO_PARABOLA)[0].jumps.acceleration, 18, 1e-9);
  const length = 5 + Math.sqrt(5) / 2 + Math.asinh(2) / 4;
  const eased = jointsOf({ kind: "bezier", speed: 3, easing: "in" }, INTO_PARABOLA)[0];
  expectNear(eased.jumps.acceleration, 2 * 36 * (5 / length), 1e-7);
});

test("a slow ride passes on a flat screen what VR, or a tighter tolerance, fails", () => {
  const fails = (values) =>
    jointsOf({ kind: "bezier", speed: 0.3, ...values }, INTO_PARABOLA)[0].fails;
  expect([{}, { comfort: "vr" }, { tolerances: { acceleration: 0.17 } }].map(fails)).toEqual([
    null,
    "acceleration",
    "acceleration",
  ]);
});

test("a zero handle on a curved segment is an unbounded jump", () => {
  const points = [[-3, 0, 0], [0, 0, 0], { position: [4, 4, 0], in: [0, -4, 0] }];
  expect(jointsOf({ kind: "bezier" }, points)[0]).toMatchObject({
    breaks: "acceleration",
    jumps: { acceleration: Infinity },
  });
});

test("a chord table's speed error is 1/(2N + 1) where the speed grows as 1 + u", () => {
  const rail = railOf({ kind: "bezier" }, [
    { position: [0, 0, 0], out: [2, 0, 0] },
    { position: [9, 0, 0], in: [-4, 0, 0] },
  ]);
  const { errors, entriesNeeded } = compareTables({ rail, entries: 30 });
  expectNear([errors.byChords, errors.byParameter], [1 / 61, 1 / 3], 2e-4);
  expect(errors.byTable).toBeLessThan(1e-6);
  expect(entriesNeeded).toBe(50);
});
