import fc from "fast-check";
import * as THREE from "three";
import { describe, expect, test } from "vitest";
import { expectNear } from "../../../tests/support/near";
import { BEHIND, box, FLAT, path, RIGID, see, SIDE } from "../../../tests/support/pictures";
import { anyRig, anyScenario } from "../../../tests/support/random-rigs";
import { at, evenly } from "../../../tests/support/rigs";
import { FAULT_BITS } from "./faults";
import { judgeFrame, sightFor } from "./picture";
import { Sight } from "./sight";

function threeCamera({ position, rotation, fov, viewHeight, aspect }) {
  const [right, top] = [(aspect * viewHeight) / 2, viewHeight / 2];
  const camera = viewHeight
    ? new THREE.OrthographicCamera(-right, right, top, -top)
    : new THREE.PerspectiveCamera(THREE.MathUtils.radToDeg(fov), aspect);
  camera.position.fromArray(position);
  camera.quaternion.fromArray(rotation);
  camera.updateMatrixWorld();
  return camera;
}

/** Holds one frame's figures to three.js, and says where three.js has the target. */
function compare(view, target, height, { x, y, size, faults }) {
  const camera = threeCamera(view);
  const centre = new THREE.Vector3(...target).setY(target[1] + (height * 1.3) / 1.7);
  const depth = -camera.worldToLocal(centre.clone()).z;
  const isOff = (faults & FAULT_BITS.offScreen) > 0;
  if (!view.viewHeight && depth < 0.01) {
    if (depth < -1e-9) expect([x, y, isOff]).toEqual([NaN, NaN, true]);
    return "behind";
  }
  const up = new THREE.Vector3(0, height, 0).applyQuaternion(camera.quaternion);
  const [place, top] = [centre.clone(), up.add(centre)].map((point) => point.project(camera));
  const furthest = Math.max(Math.abs(place.x), Math.abs(place.y));
  const tolerance = 1e-7 * Math.max(1, furthest, size);
  expectNear([x, y, size], [place.x, place.y, (top.y - place.y) / 2], tolerance);
  if (Math.abs(furthest - 1) > 1e-6) expect(isOff).toBe(furthest > 1);
  return isOff ? "off" : "on";
}

test("place and size on screen are three.js's, for any lens, screen shape and roll", () => {
  const three = (reach) => fc.tuple(...Array(3).fill(evenly(-reach, reach)));
  const views = fc.record({
    position: three(10),
    rotation: three(Math.PI).map((angles) =>
      new THREE.Quaternion().setFromEuler(new THREE.Euler(...angles)).toArray(),
    ),
    fov: evenly(0.2, 2.6),
    viewHeight: fc.oneof(fc.constant(0), evenly(2, 40)),
    aspect: fc.constantFrom(16 / 9, 21 / 9, 4 / 3, 9 / 19.5),
  });
  const seen = fc.sample(fc.tuple(views, three(10), evenly(0.1, 5)), 400).map((inputs) => {
    const [view, target, targetHeight] = inputs;
    const sight = new Sight({ aspect: view.aspect, targetHeight, near: 0.1, sweep: null });
    sight.eye.setTriple(view.position);
    sight.rotation.set(...view.rotation);
    sight.target.setTriple(target);
    sight.setLens(view.fov, view.viewHeight);
    const faults = sight.judge();
    return compare(view, target, targetHeight, { ...sight, faults });
  });
  expect(new Set(seen)).toEqual(new Set(["on", "off", "behind"]));
});

test("so they are in the runs of any rig, whose faults are those of each frame judged alone", () => {
  let faulty = 0;
  for (const [rig, scenario] of fc.sample(fc.noBias(fc.tuple(anyRig, anyScenario)), 30)) {
    const { run, x, y, size, faults } = see(rig, scenario);
    const { trace, camera } = run;
    const alone = trace.t.map((_, frame) => judgeFrame(sightFor(run, {}), trace, frame));
    expect([...faults]).toEqual([...alone]);
    faulty += Number(faults.some((each) => each & (FAULT_BITS.hidden | FAULT_BITS.clipped)));
    for (let frame = 0; frame < x.length; frame += 20) {
      const view = {
        position: at(trace.position, frame),
        rotation: at(trace.rotation, frame),
        fov: trace.fov[frame],
        viewHeight: trace.viewHeight[frame],
        aspect: camera.lens.aspect,
      };
      const figures = { x: x[frame], y: y[frame], size: size[frame], faults: faults[frame] };
      compare(view, at(trace.target, frame), camera.framing.targetHeight, figures);
    }
  }
  expect(faulty).toBeGreaterThan(5);
});

const LEVEL_VIEW = { offset: [0, 1.3, 6], aimOffset: [0, 1.3, 0] };
const standing = (values, ...obstacles) => see(values, { ...path(0.1, [0]), obstacles }).shot;

describe("the level hides a person 6 m away", () => {
  // Halfway along, a ray is half as far from the line of sight as the point that it leaves.
  const wall = (from, to) => box([0, (from + to) / 2, 3], [10, to - from, 0.01]);

  test.each([
    ["a wall", wall(0, 3), 1],
    ["a wall up to the shoulders", wall(0, 1.34), 1],
    ["a wall that leaves only the legs", wall(1.2, 3), 1],
    ["a wall up to the waist", wall(0, 1.2), 0],
    ["a beam across the head", wall(1.4, 3), 0],
    ["a post as wide as the shoulders", box([0, 2, 3], [0.22, 4, 0.01]), 1],
    ["a thin post, right in line", box([0, 2, 3], [0.15, 4, 0.01]), 0],
    ["a wall behind the person", box([0, 2, -0.1], [10, 4, 0.01]), 0],
    ["a wall behind the camera", box([0, 2, 6.1], [10, 4, 0.01]), 0],
  ])("or not, behind %s", (_, obstacle, hidden) => {
    expect(standing({ framing: LEVEL_VIEW }, obstacle).hidden).toBe(hidden);
  });

  test("but not a giant ten times as tall", () => {
    const framing = { ...LEVEL_VIEW, targetHeight: 17 };
    expect(standing({ framing }, wall(0, 3)).hidden).toBe(0);
  });

  test("along parallel rays in an orthographic view, and so for as long as the wall is wide", () => {
    const scenario = { ...path(4, [0], [4, 20]), obstacles: [box([10, 1, 4], [6, 4, 1])] };
    const { shot } = see({ lens: FLAT, framing: SIDE }, scenario, 240);
    expectNear([shot.longest.hidden, shot.hidden], [6 / 5, 6 / 20], 0.01);
  });
});

test.each([
  [0.59, 1.7, 1],
  [0.61, 1.7, 0],
  [0.29, 0.85, 1],
  [0.31, 0.85, 0],
])("%f m from the centre of a target %f m tall is too close: %d", (back, targetHeight, share) => {
  const centre = (targetHeight * 1.3) / 1.7;
  const framing = { offset: [0, centre, back], aimOffset: [0, centre, 0], targetHeight };
  expect(standing({ framing }).tooClose).toBe(share);
});

test("an orthographic camera is never too close, and never has its target behind it", () => {
  const framing = { offset: [0, 1.3, -0.1], aimOffset: [0, 1.3, -1] };
  expect(standing({ lens: FLAT, framing })).toMatchObject({ tooClose: 0, offScreen: 0 });
});

test.each([
  [0.1, 16 / 9],
  [0.5, 16 / 9],
  [0.5, 9 / 16],
])(
  "a near plane at %f m on a screen of %f is cut by a wall within its half width",
  (near, aspect) => {
    const halfWidth = near * Math.tan(Math.PI / 6) * aspect;
    const values = { framing: LEVEL_VIEW, lens: { fov: 60, aspect }, world: { depth: { near } } };
    const beside = (gap) => standing(values, box([gap + 1, 2, 6], [2, 4, 3])).clipped;
    expect([beside(0.99 * halfWidth), beside(1.01 * halfWidth)]).toEqual([1, 0]);
  },
);

test("a camera that is inside a wall is clipped", () => {
  expect(standing({ framing: BEHIND }, box([0, 2, 6], [4, 4, 2])).clipped).toBe(1);
});

test.each([30, 60, 144])("spells are timed, and shares counted, at %d fps", (fps) => {
  // The dead zone holds the camera still, so the target is off screen when it is over 10 m out.
  const framing = { ...SIDE, deadZone: { min: [-99, 0, 0], max: [99, 0, 0] } };
  const scenario = path(10, [0], [3, 15], [6, 0], [10, -20]);
  const { spells, shot } = see({ ...RIGID, lens: FLAT, framing }, scenario, fps);
  expect(spells.map(({ fault }) => fault)).toEqual(["offScreen", "offScreen"]);
  expectNear(
    spells.flatMap(({ time, duration }) => [time, duration]),
    [2, 2, 8, 2],
    1.01 / fps,
  );
  expectNear([shot.longest.offScreen, 10 * shot.offScreen], [2, 4], 2 / fps);
});
