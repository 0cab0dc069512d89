import { Ray, Triangle, Vector3 } from "three";
import { expect, test } from "vitest";
import { createPreset } from "../../presets/schema/preset";
import { subjectOf } from "../../presets/cameras";
import { cuboid, floor, levelWith, object, quad } from "../../tests/support/levels";
import { seededRandom } from "../kernel/random";
import { Sweep } from "../kernel/rig/io";
import { Vec3 } from "../kernel/vec3";
import { rerun, runScenario } from "../scenario/run";
import { Level } from "./level";

const solid = (triangles, at) => new Level([], levelWith(object("it", triangles, at)));
const vec = (triple) => new Vec3().setTriple(triple);
const near = (values) => values.map((value) => expect.closeTo(value, 6));

function cast(level, origin, direction, radius, length = 20) {
  const sweep = Object.assign(new Sweep(), { radius, length });
  sweep.origin.setTriple(origin);
  sweep.direction.setTriple(direction).normalize();
  return level.sweep(sweep) ? sweep : null;
}

const WEDGE = [
  [
    [0, 0, 0],
    [4, 0, 0],
    [0, 0, 4],
  ],
];

test.each([
  ["its face from above", [1, 5, 1], [0, -1, 0], 4.5, [0, 1, 0]],
  ["its face from below", [1, -5, 1], [0, 1, 0], 4.5, [0, -1, 0]],
  ["an edge", [2, 5, -0.3], [0, -1, 0], 4.6, [0, 0.8, -0.6]],
  ["an edge, in its own plane", [2, 0, -3], [0, 0, 1], 2.5, [0, 0, -1]],
  ["a corner, along an edge", [9, 0.3, 0], [-1, 0, 0], 4.6, [0.8, 0.6, 0]],
])("a sphere of 0.5 m meets %s where Pythagoras says", (_, origin, direction, distance, normal) => {
  for (const far of [0, 3e7]) {
    const hit = cast(
      solid(WEDGE, [far, far, far]),
      origin.map((each) => each + far),
      direction,
      0.5,
    );
    expect([hit.distance, ...hit.normal.toTriple()]).toEqual(near([distance, ...normal]));
    expect(hit.startedInside).toBe(false);
  }
});

test("sweeps and clearances agree with marching over three.js's nearest points", () => {
  const random = seededRandom(1);
  const spot = (size, [x, y, z] = [0, 0, 0]) =>
    [x, y, z].map((each) => Math.fround(each + size * (random() - 0.5)));
  const triangles = Array.from({ length: 120 }, (_, index) => {
    const a = spot(12);
    const b = spot(6, a);
    return [a, b, index % 4 === 0 ? spot(1e-3, b) : spot(6, a)];
  });
  triangles.push(...triangles.slice(0, 20));
  const level = solid(triangles);
  const theirs = triangles.map(
    (each) => new Triangle(...each.map((corner) => new Vector3(...corner))),
  );
  const nearest = new Vector3();
  const gap = (point) =>
    Math.min(...theirs.map((each) => each.closestPointToPoint(point, nearest).distanceTo(point)));
  const seen = { inside: 0, hit: 0, miss: 0 };
  for (let trial = 0; trial < 400; trial++) {
    const ray = new Ray(new Vector3(...spot(14)), new Vector3(...spot(1)).normalize());
    const radius = trial % 4 === 0 ? 0 : 0.6 * random();
    const hit = cast(level, ray.origin.toArray(), ray.direction.toArray(), radius, 8);
    expect(level.clearance(vec(ray.origin.toArray()), new Vec3())).toBeCloseTo(gap(ray.origin), 6);
    expect(hit?.startedInside ?? false).toBe(gap(ray.origin) < radius);
    if (hit?.startedInside) {
      expect(gap(ray.origin.clone().addScaledVector(hit.normal, hit.distance))).toBeGreaterThan(
        radius - 1e-6,
      );
      seen.inside++;
      continue;
    }
    let gone = 0;
    for (let step = 1; step > 1e-9 && gone <= 8; gone += step)
      step = gap(ray.at(gone, new Vector3())) - radius;
    expect(hit?.distance ?? null).toEqual(gone > 8 ? null : expect.closeTo(gone, 5));
    // Along the normal lies the point that is touched.
    if (hit)
      expect(
        gap(ray.at(hit.distance, new Vector3()).addScaledVector(hit.normal, -radius)),
      ).toBeLessThan(1e-6);
    seen[hit ? "hit" : "miss"]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});

const TILES = Array.from({ length: 64 }, (_, at) =>
  cuboid([at % 8, -1, at >> 3], [(at % 8) + 1, 0, (at >> 3) + 1]),
).flat();

test("no ray slips through a seam, and a sphere that slides over seams does not catch", () => {
  const level = solid(TILES);
  const random = seededRandom(2);
  for (let trial = 0; trial < 300; trial++) {
    const way = [random() - 0.5, -1, random() - 0.5];
    const aim = [3, 0, trial % 2 ? 4 : 2 + 4 * random()];
    const hit = cast(
      level,
      aim.map((each, axis) => each - 2 * way[axis]),
      way,
      0,
    );
    expect(hit.distance).toBeCloseTo(2 * Math.hypot(...way), 6);
    expect(cast(level, [4, 0.3, 4], [way[0], 0, way[2]], 0.3)).toBeNull();
  }
  expect(cast(level, [4, 0.3, 4], [1, -0.1, 0], 0.3)).toMatchObject({
    distance: 0,
    startedInside: false,
  });
});

test("a hole lets through only what fits", () => {
  const level = solid([...cuboid([-5, -5, 0], [-0.5, 5, 1]), ...cuboid([0.5, -5, 0], [5, 5, 1])]);
  expect(cast(level, [0, 0, -3], [0, 0, 1], 0.499)).toBeNull();
  expect(cast(level, [0, 0, -3], [0, 0, 1], 1.3).distance).toBeCloseTo(3 - 1.2, 9);
});

test("triangles with no area, or with NaN in them, stop nothing and spoil nothing", () => {
  const junk = [
    [
      [-1, 1, 0],
      [0, 1, 0],
      [1, 1, 0],
    ],
    [
      [0, 2, 0],
      [0, 2, 0],
      [0, 2, 0],
    ],
    [
      [NaN, 3, 0],
      [1, 3, 0],
      [0, 3, 1],
    ],
    [
      [Infinity, 3, 0],
      [1, 3, 0],
      [0, 3, 1],
    ],
  ];
  expect(cast(solid([...junk, ...floor(5)]), [0, 5, 0], [0, -1, 0], 0.25).distance).toBeCloseTo(
    4.75,
    9,
  );
  expect(solid(junk).mesh).toBeNull();
});

test("the last of 70,000 triangles with one centre still blocks", () => {
  const heap = Array(70_000).fill([
    [-1, 0, -1],
    [1, 0, -1],
    [-1, 0, 1],
  ]);
  const level = solid([
    ...heap,
    [
      [1, 0, 1],
      [1, 0, -1],
      [-1, 0, 1],
    ],
  ]);
  expect(cast(level, [0.5, 2, 0.5], [0, -1, 0], 0).distance).toBeCloseTo(2, 6);
});

const wallAt = (x, top = 3) => quad([x, 0, -50], [x, top, -50], [x, top, 50], [x, 0, 50]);

test("the way out of a corner is to the nearest clear place", () => {
  const hit = cast(solid([...floor(50), ...wallAt(0)]), [0.2, 0.1, 0], [0, 0, 1], 0.5);
  expect(hit.startedInside).toBe(true);
  expect([hit.distance, ...hit.normal.toTriple()]).toEqual(near([0.5, 0.6, 0.8, 0]));
});

test("the way out of a gap narrower than the sphere is not through a wall", () => {
  const hit = cast(
    solid([...floor(50), ...wallAt(0), ...wallAt(0.4)]),
    [0.1, 2.5, 0],
    [0, 0, 1],
    0.3,
  );
  expect(hit.normal.toTriple()).toEqual([0, 1, 0]);
  expect(hit.distance).toBeGreaterThan(0.5 + Math.sqrt(0.08));
  expect(hit.distance).toBeLessThan(1.5);
});

test("a run has the level with its obstacles, names both, and builds the BVH once", () => {
  const level = levelWith(
    object("Floor", floor(50)),
    object("North wall", cuboid([-9, 0, 3], [9, 9, 4])),
  );
  const obstacles = [{ kind: "box", center: [20, 1, 0], size: [1, 2, 1] }];
  const target = { kind: "keys", keys: [{ t: 0, position: [0, 1, 0] }] };
  const preset = createPreset({
    framing: { offset: [0, 0, 5] },
    collision: { radius: 0.25, margin: 0 },
    level,
    scenarios: [{ target, obstacles }],
  });
  const run = runScenario(subjectOf(preset), preset.scenarios[0]);
  expect(run.trace.position[2].at(-1)).toBeCloseTo(2.75, 2);
  expect(run.level.nameAt(vec([0, 2, 2.9]))).toBe("“North wall”");
  expect(run.level.nameAt(vec([19.4, 1, 0]))).toMatch(/box at/);
  expect(rerun(run, run.camera).level.mesh).toBe(run.level.mesh);
});
