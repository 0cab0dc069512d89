import fc from "fast-check";
import { expect, test } from "vitest";
import { cameraOf } from "../../../../presets/cameras";
import { LIBRARY } from "../../../../presets/library";
import { cameraSchema } from "../../../../presets/schema/camera";
import { shotOf, withShot } from "./shot";

const cameraWith = (framing, rest = {}) => cameraSchema.parse({ framing, ...rest });
const steps = (min, max, per) => fc.integer({ min: min * per, max: max * per }).map((n) => n / per);

test("a 3-4-5 shot reads as 5 m back and 36.87° down, from any side", () => {
  const shot = { distance: 5, height: 1, pitch: -36.87, shoulder: 0.5 };
  expect(shotOf({ offset: [0.5, 4, 4], aimOffset: [0.5, 1, 0] })).toEqual(shot);
  // It aims 5 m past the target, and then the same from +X, where its right is −Z.
  expect(shotOf({ offset: [0.5, 4, 4], aimOffset: [0.5, -2, -4] })).toEqual(shot);
  expect(shotOf({ offset: [4, 4, -0.5], aimOffset: [0, 1, -0.5] })).toEqual(shot);
});

test("a line of sight that never passes the target has no reading", () => {
  expect(shotOf({ offset: [0, 2, -3], aimOffset: [0, 2, -9] })).toBeNull();
  expect(shotOf({ offset: [0, 20, -3], aimOffset: [0, 0, -3] })).toBeNull();
});

test("whatever is changed, in any order, the other three read as they did", () => {
  const starts = [...LIBRARY.map(cameraOf), cameraWith({}), cameraWith({ offset: [0, 9, 0] })];
  const change = fc.oneof(
    fc.record({ distance: fc.oneof(fc.constant(0), steps(0, 500, 100)) }),
    fc.record({ height: steps(-5, 50, 100) }),
    fc.record({ pitch: fc.oneof(fc.constantFrom(-90, 0, 90), steps(-90, 90, 10)) }),
    fc.record({ shoulder: steps(-5, 5, 100) }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...starts), fc.array(change, { size: "medium" }), (camera, all) => {
      for (const each of all) {
        const framing = { ...camera.framing, ...withShot(camera, each) };
        expect(shotOf(framing)).toEqual({ ...shotOf(camera.framing), ...each });
        camera = { ...camera, framing };
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("the other shoulder takes the pivot along, and a low shot leaves it clear of the ground", () => {
  const framing = { pivot: [0.6, 1.4, 0], offset: [0.6, 1.5, 2], aimOffset: [0.6, 1.5, -4] };
  const camera = cameraWith(framing, { collision: { radius: 0.3, margin: 0.1 } });
  expect(withShot(camera, { shoulder: -0.6 })).toEqual({
    pivot: [-0.6, 1.4, 0],
    offset: [-0.6, 1.5, 2],
    aimOffset: [-0.6, 1.5, -4],
  });
  expect(withShot(camera, { height: 0 }).pivot).toEqual([0.6, 0.4, 0]);
});
