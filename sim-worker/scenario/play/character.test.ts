import { expect, test } from "vitest";
import { cuboid, floor, levelWith, object, quad } from "../../../tests/support/levels";
import { Vec3 } from "../../kernel/vec3";
import { startOf } from "../../level/floor";
import { Level } from "../../level/level";
import { Car } from "./car";
import { randomWalk } from "./random-walk";
import { RUNNER, Walker } from "./walker";

const source = (...parts) => levelWith(object("it", parts.flat()));
const runner = (parts, start = [0, 0, 0]) =>
  new Walker(new Level([], source(...parts)), RUNNER, start);

/** Holds the stick to +X, and gives each step's x, y, z and whether it is grounded. */
function run(character, seconds, controls = {}) {
  return Array.from({ length: seconds * 120 }, () => {
    character.drive({ right: 1, forward: 0, action: false, ...controls }, 0, 1 / 120);
    return [...character.position.toTriple(), character.grounded];
  });
}

const stairs = (rise, tread, count = 8) =>
  Array.from({ length: count }, (_, at) =>
    cuboid([2 + at * tread, 0, -2], [40, (at + 1) * rise, 2]),
  ).flat();
const ramp = (degrees) => {
  const top = 8 * Math.tan((degrees * Math.PI) / 180);
  return quad([2, 0, -9], [10, top, -9], [10, top, 9], [2, 0, 9]);
};

test.each([
  [0.18, 0.28],
  [0.25, 0.25],
  [0.34, 0.5],
])("stairs of %f m by %f m are run up and down at full speed, on the ground", (rise, tread) => {
  const walker = runner([floor(50), stairs(rise, tread)]);
  const up = run(walker, 2);
  // It reaches 6 m/s at 36 m/s², which costs it half a metre.
  expect(up.at(-1).slice(0, 2)).toEqual([expect.closeTo(11.5, 1), expect.closeTo(8 * rise, 5)]);
  const down = run(walker, 3, { right: -1 });
  expect(down.at(-1)[1]).toBe(0);
  expect([...up, ...down].every((row) => row[3])).toBe(true);
});

test("a ledge of 0.5 m stops a runner until it jumps", () => {
  const walker = runner([floor(50), stairs(0.5, 1, 1)]);
  expect(run(walker, 2).at(-1).slice(0, 2)).toEqual([expect.closeTo(1.8, 1), 0]);
  expect(run(walker, 2, { action: true }).at(-1)[1]).toBe(0.5);
});

test("feet stay on a slope of 40°, whichever way it is wound", () => {
  for (const slope of [ramp(40), ramp(40).map((corners) => corners.toReversed())]) {
    for (const [x, y, , grounded] of run(runner([floor(50), slope]), 1.5))
      expect([y, grounded]).toEqual([
        expect.closeTo(Math.max(0, x - 2) * Math.tan((40 * Math.PI) / 180), 4),
        true,
      ]);
  }
});

test.each([55, 65, 80])(
  "a slope of %i° stops a runner, and sheds one who jumps onto it",
  (degrees) => {
    const walker = runner([floor(50), ramp(degrees)]);
    expect(Math.max(...run(walker, 3).map(([, y]) => y))).toBeLessThan(0.01);
    const jumped = run(walker, 3, { action: true });
    expect(Math.max(...jumped.map(([, y]) => y))).toBeCloseTo(1.3, 1);
    expect(jumped.at(-1)).toEqual([expect.closeTo(2, 0), 0, expect.closeTo(0), true]);
  },
);

test("a runner slides along a slanted wall at the speed that lies along it", () => {
  const walker = runner([floor(90), quad([-48, 0, -50], [52, 0, 50], [52, 3, 50], [-48, 3, -50])]);
  const [x, , z] = run(walker, 3).at(-1);
  expect((z + 2 - x) / Math.SQRT2).toBeCloseTo(0.32, 2);
  expect(walker.velocity.length()).toBeCloseTo(6 / Math.SQRT2, 1);
});

test("a low ceiling cuts a jump short, and a step with no headroom is not taken", () => {
  const walker = runner([floor(50), floor(50, 2), stairs(0.33, 1, 1)]);
  expect(Math.max(...run(walker, 1, { right: 0, action: true }).map(([, y]) => y))).toBeCloseTo(
    0.3,
    1,
  );
  expect(run(walker, 2).at(-1).slice(0, 2)).toEqual([expect.closeTo(2, 1), 0]);
});

test("a runner crosses a crack in the floor, and one who falls off it is put back", () => {
  const walker = runner([cuboid([-1, -1, -1], [2, 0, 1]), cuboid([2.15, -1, -1], [5, 0, 1])]);
  expect(run(walker, 0.9).every(([, y, , grounded]) => y === 0 && grounded)).toBe(true);
  const rest = run(walker, 1);
  expect(walker.falls).toBe(1);
  expect(rest).toContainEqual([0, 0, 0, true]);
});

test("a car at top speed does not pass through a wall with no thickness", () => {
  const wall = quad([-9, 0, -600], [9, 0, -600], [9, 3, -600], [-9, 3, -600]);
  const car = new Car(new Level([], source(floor(900), wall)), [0, 0, 0]);
  expect(run(car, 16, { right: 0, forward: 1 }).at(-1)[2]).toBeCloseTo(-599, 2);
});

test("the start is in the open on the largest floor, and not on its roof or inside a block", () => {
  const hall = [
    cuboid([80, 4, -20], [120, 5, 20]),
    cuboid([79, 9, -21], [121, 10, 21]),
    cuboid([95, 5, -5], [105, 8, 5]),
  ];
  const [x, y, z] = startOf(source(floor(5), ...hall));
  expect(y).toBe(5);
  const out = Math.max(Math.abs(x - 100), Math.abs(z));
  expect(out > 7 && out < 17).toBe(true);
  expect(startOf(source(floor(5, -3).map((corners) => corners.toReversed())))[1]).toBe(-3);
  expect(startOf({ ...source(floor(5)), start: [1, 2, 3] })).toEqual([1, 2, 3]);
});

test("a random walk repeats for its seed, gets about, and stays on the level and out of its walls", () => {
  const level = source(floor(12), cuboid([-6, 0, -1], [6, 3, 0]), cuboid([3, 0, 3], [6, 1, 6]));
  const { target } = randomWalk({ level, seed: 3, duration: 30 });
  expect(randomWalk({ level, seed: 3, duration: 30 }).target).toEqual(target);
  expect(randomWalk({ level, seed: 4, duration: 30 }).target.x).not.toEqual(target.x);
  const { x, y, z, t, grounded } = target;
  expect([t.length, t.at(-1), Math.min(...y), Math.min(...grounded)]).toEqual([1801, 30, 0, 0]);
  for (const across of [x, z])
    expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(16);
  const solid = new Level([], level);
  const gaps = t.map((_, at) =>
    solid.clearance(new Vec3().set(x[at], y[at] + 1.38, z[at]), new Vec3()),
  );
  expect(Math.min(...gaps)).toBeCloseTo(0.32, 1);
  expect(() => randomWalk({ level, seed: 1, duration: 5, start: [40, 0, 0] })).toThrow(
    /no floor under the start/,
  );
});
