import { Euler, Quaternion } from "three";
import { expect, test } from "vitest";
import { expectNear } from "../../../tests/support/near";
import { railOf, unevenPoints } from "../../../tests/support/rails";
import { railRider } from "../../scenario/rail-config";
import { RigPose } from "../rig/io";
import { Vec3 } from "../vec3";

function rideOf(values, points) {
  const rider = railRider(railOf({ duration: 1, ...values }, points));
  return (time, target = [0, 0, 0]) => {
    const pose = new RigPose();
    rider.writePose(pose, time, new Vec3().setTriple(target));
    const turned = (...v) => pose.rotation.rotate(new Vec3(), new Vec3().set(...v)).toTriple();
    return { ...pose, ahead: turned(0, 0, -1), up: turned(0, 1, 0), right: turned(1, 0, 0) };
  };
}

const LINE = [
  [0, 0, 0],
  [0, 0, -2],
  [0, 0, -10],
];

test.each([
  ["linear", 0.25, 1],
  ["smoothstep", 0.15625, 1.125],
  ["smootherstep", 0.103515625, 1.0546875],
  ["in", 0.0625, 0.5],
  ["out", 0.4375, 1.5],
])("%s easing applies to distance", (easing, share, pace) => {
  const { position, velocity } = rideOf({ easing }, LINE)(0.25);
  expectNear([position.z, velocity.z], [-10 * share, -10 * pace], 1e-5);
});

test("by parameter each segment takes the same time, and by speed the length sets the time", () => {
  expectNear(rideOf({ kind: "polyline", timing: "parameter" }, LINE)(0.75).position.z, -6, 1e-14);
  expectNear(rideOf({ duration: null, speed: 4 }, LINE)(2).position.z, -8, 1e-5);
});

test("an open rail's rider stops at the end, and a closed one's laps", () => {
  expect(rideOf({}, LINE)(7).velocity.length()).toBe(0);
  const loop = rideOf({ closed: true }, unevenPoints(5, 1));
  expectNear(loop(3.25).position.toTriple(), loop(0.25).position.toTriple(), 1e-12);
});

test("a level rider looks along the path with its horizon level", () => {
  const { ahead, right, velocity } = rideOf({}, unevenPoints(6, 4))(0.37);
  velocity.normalize();
  expectNear([...ahead, right[1]], [...velocity.toTriple(), 0], 1e-14);
});

test("straight up, and looking at its own position, it keeps its last heading", () => {
  const lift = rideOf({ kind: "polyline" }, [
    [0, 0, 0],
    [5, 0, 0],
    [5, 5, 0],
  ]);
  lift(0.25);
  expectNear(lift(0.75).right, [0, 0, 1], 1e-15);
  const watch = rideOf({ orientation: "target" }, LINE);
  expectNear(watch(0, [3, 0, 0]).ahead, [1, 0, 0], 1e-15);
  expectNear(watch(0, [0, 0, 0]).ahead, [1, 0, 0], 1e-15);
});

test("roll banks clockwise, reaches each point's value and never passes it", () => {
  const ride = rideOf(
    {},
    LINE.map((position, at) => ({ position, roll: [0, 90, 90][at] })),
  );
  for (const time of [0.2, 0.3, 1]) expectNear(ride(time).up, [1, 0, 0], 1e-9);
  expectNear(ride(0.1).up, [Math.SQRT1_2, Math.SQRT1_2, 0], 1e-9);
});

test("keyed looks are slerped as in three.js, the short way round", () => {
  const looks = [{ yaw: 170, pitch: 10 }, undefined, { yaw: -120, pitch: -40 }];
  const { rotation } = rideOf(
    { orientation: "keyed" },
    LINE.map((position, at) => ({ position, look: looks[at] })),
  )(0.3);
  const [from, to] = [looks[0], looks[2]].map(({ yaw, pitch }) =>
    new Quaternion().setFromEuler(
      new Euler((pitch * Math.PI) / 180, (yaw * Math.PI) / 180, 0, "YXZ"),
    ),
  );
  expectNear(
    [rotation.x, rotation.y, rotation.z, rotation.w],
    from.slerp(to, 0.3).toArray(),
    1e-12,
  );
});

test("on a helix, a rotation-minimising frame turns from level by torsion × length", () => {
  const [radius, rise, turn] = [5, 1, 1.5 * Math.PI];
  const points = Array.from({ length: 61 }, (_, n) => {
    const angle = (turn * n) / 60;
    const out = [-radius * Math.sin(angle), rise, radius * Math.cos(angle)].map(
      (part) => (part * turn) / 180,
    );
    return {
      position: [radius * Math.cos(angle), rise * angle, radius * Math.sin(angle)],
      out,
      in: out.map((part) => -part),
    };
  });
  const [minimal, level] = ["minimal", "level"].map((orientation) =>
    rideOf({ kind: "bezier", orientation }, points)(1),
  );
  expectNear(
    minimal.rotation.angleTo(level.rotation),
    (turn * rise) / Math.hypot(radius, rise),
    1e-6,
  );
});

test("with no twist, a loop-the-loop is upside down at the top and never spins", () => {
  const ring = [
    [0, 0, 0],
    [0, 5, -5],
    [0, 10, 0],
    [0, 5, 5],
  ];
  const ride = rideOf({ kind: "c2", closed: true, orientation: "minimal" }, ring);
  expectNear(ride(0.5).up, [0, -1, 0], 1e-9);
  for (let time = 0; time < 1; time += 1 / 64) expectNear(ride(time).right, [1, 0, 0], 1e-9);
});

test.each(["c2", "polyline"])(
  "a closed %s's leftover twist is spread, so its seam does not show",
  (kind) => {
    const knot = [
      [0, 0, 0],
      [9, 0, 0],
      [9, 7, -3],
      [2, 7, -9],
      [-4, -2, -6],
      [-6, 0, 0],
    ];
    const ride = rideOf({ kind, closed: true, orientation: "minimal" }, knot);
    expect(ride(1 - 1e-9).rotation.angleTo(ride(0).rotation)).toBeLessThan(1e-3);
  },
);
