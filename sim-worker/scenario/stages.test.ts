import { Euler, Quaternion, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { builtInScenario } from "../../presets/built-in-scenarios";
import { expectNear } from "../../tests/support/near";
import { at, keys, PER_FRAME, ramp, run, step } from "../../tests/support/rigs";

const DEGREE = Math.PI / 180;
const RIGID = { law: "lerp", factor: 1 };
const BEHIND = { offset: [0, 0, 6] };

const path = (interpolation, ...list) => ({
  kind: "keys",
  interpolation,
  keys: list.map(([t, position, more]) => ({ t, position, ...more })),
});
const still = (duration, more) => ({ duration, target: path("step", [0, [0, 0, 0], more]) });
const facing = (yaw) => ({ rotation: { yaw } });
const traceOf = (values, scenario, fps) =>
  run({ timestep: PER_FRAME, ...values }, scenario, fps).trace;
const turnAt = (trace, frame) => new Quaternion(...at(trace.rotation, frame));
const anglesAt = (trace, frame) => {
  const { x, y, z } = new Euler().setFromQuaternion(turnAt(trace, frame), "YXZ");
  return [y, x, z].map((angle) => angle / DEGREE);
};
/** The share of a step that a critically damped spring has covered. */
const covered = (omega, t) => 1 - (1 + omega * t) * Math.exp(-omega * t);

describe("follow", () => {
  test("at 80 m/s a plain spring trails by 20 m, and feed-forward takes its share off each axis", () => {
    const target = path("linear", [0, [0, 0, 0]], [10, [800, 0, 800]]);
    const trace = traceOf({ follow: { feedForward: [0, 0, 0.75] } }, { duration: 5, target });
    expectNear(at(trace.followed, -1), [400 - 20, 0, 400 - 5], 1e-9);
  });

  test("in the heading's axes, Z's stiffness sets the lag whichever way the target drives", () => {
    const follow = { axes: "heading", stiffness: [400, 400, 16] };
    const target = path("linear", [0, [0, 0, 0]], [20, [120, 0, 160]]);
    const trace = traceOf({ follow, heading: {} }, { duration: 10, target });
    // 10 m/s, so 2V/ω is 5 m.
    expectNear(at(trace.followed, -1), [60 - 3, 0, 80 - 4], 1e-9);
  });
});

describe("heading", () => {
  const turnTo = (from, to) => ({
    duration: 1,
    target: path("linear", [0, [0, 0, 0], facing(from)], [1e-7, [0, 0, 0], facing(to)]),
  });

  test("trails a steady turn by 2ζ·rate/ω, and carries the offset round", () => {
    const circle = { duration: 10, target: { kind: "circle", radius: 20, speed: 10 } };
    const trace = traceOf({ follow: RIGID, heading: { stiffness: 25 }, framing: BEHIND }, circle);
    const yaw = 0.5 * 10 - (2 * 0.5) / 5;
    const offset = at(trace.position, -1).map((value, axis) => value - trace.target[axis].at(-1));
    expectNear(offset, [6 * Math.sin(yaw), 0, 6 * Math.cos(yaw)], 1e-9);
  });

  test.each([
    [170, -170, 20],
    [-170, 170, -20],
  ])("from %i° to %i° it goes the short way", (from, to, turn) => {
    const { marks } = traceOf({ heading: { stiffness: 25 } }, turnTo(from, to), 1000);
    const expected = from + turn * covered(5, 0.2 - 0.0005);
    expectNear(Math.sin(marks.heading[200]), Math.sin(expected * DEGREE), 1e-6);
    expect(Math.max(...marks.heading.map(Math.cos))).toBeLessThan(-0.98);
  });

  test("from velocity, it ignores the facing and holds when the target stops", () => {
    const target = path("linear", [0, [0, 0, 0], facing(0)], [1, [-6, 0, 0]], [9, [-6, 0, 0.8]]);
    const { marks } = traceOf({ heading: { source: "velocity" } }, { duration: 8, target });
    expectNear(marks.heading.at(-1), 90 * DEGREE, 1e-9);
  });
});

describe("orbit", () => {
  const rig = { follow: RIGID, orbit: { minPitch: -60, maxPitch: 10 } };
  const framing = { pivot: [0, 1, 0], offset: [0, 1, 4], aimOffset: [0, 1, 0] };

  test("turns the offset and the aim about the pivot", () => {
    const trace = traceOf({ ...rig, framing }, still(0.1, { look: { yaw: 90, pitch: -30 } }));
    expectNear(at(trace.position, -1), [4 * Math.cos(30 * DEGREE), 3, 0], 1e-12);
    expectNear(anglesAt(trace, -1), [90, -30, 0], 1e-9);
  });

  test.each([
    [-200, -60],
    [45, 10],
  ])("a look of %i° stops at %i°", (pitch, limit) => {
    const trace = traceOf({ ...rig, framing }, still(0.1, { look: { pitch } }));
    expectNear(anglesAt(trace, -1)[1], limit, 1e-9);
  });

  test("a shoulder stays on the right", () => {
    const shoulder = { pivot: [0.5, 1.5, 0], offset: [0.5, 1.5, 2], aimOffset: [0.5, 1.5, -9] };
    const trace = traceOf({ ...rig, framing: shoulder }, still(0.1, { look: { yaw: 90 } }));
    expectNear(at(trace.position, -1), [2, 1.5, -0.5], 1e-12);
  });

  test("has no tick of delay, even through a slow tick, a physics clock and an aim spring", () => {
    const target = path(
      "linear",
      [0, [0, 0, 0], { look: {} }],
      [1, [0, 0, 0], { look: { yaw: 144 } }],
    );
    const slow = { ...rig, timestep: { hz: 10 }, aim: { stiffness: 4 }, framing };
    const { trace } = run(slow, { duration: 1, target, targetClock: { hz: 7 } }, 144);
    for (const frame of [1, 2, 37, 100]) expectNear(anglesAt(trace, frame), [frame, 0, 0], 1e-9);
  });
});

describe("framing", () => {
  test("an asymmetric dead zone lets the target go further one way", () => {
    const deadZone = { min: [-1, 0, 0], max: [3, 0, 0] };
    const target = keys("linear", [0, 0], [1, 2], [2, 5], [3, 1.5], [4, -4]);
    const trace = traceOf({ follow: RIGID, framing: { deadZone } }, { duration: 4, target });
    expectNear(
      [60, 120, 180, 240].map((frame) => trace.followed[0][frame]),
      [0, 2, 2, -3],
      1e-12,
    );
  });

  test("look-ahead leads each axis by its time, and comes within 2% in its smoothing time", () => {
    const lookAhead = { time: [0.5, 0, 0.25], smoothing: 1, maxDistance: 100 };
    const target = path("linear", [0, [0, 0, 0]], [10, [40, 40, 40]]);
    const trace = traceOf({ follow: RIGID, framing: { lookAhead } }, { duration: 1, target });
    expectNear(at(trace.followed, -1), [4 + 0.98 * 2, 4, 4 + 0.98], 1e-9);
  });

  test("look-ahead stops at its greatest distance, and is not thrown by a jump", () => {
    const framing = { lookAhead: { time: 1, smoothing: 0, maxDistance: 3 } };
    expectNear(traceOf({ follow: RIGID, framing }, ramp(1)).followed[0].at(-1), 13, 1e-9);
    const jumped = traceOf({ framing }, { duration: 1, target: keys("step", [0, 0], [0.21, 10]) });
    expect(Math.max(...jumped.marks.ahead[0])).toBe(10);
  });

  test("height holds through a leap, but for what passes the limit, and follows on landing", () => {
    const target = path(
      "linear",
      [0, [0, 0, 0], { leap: 4 }],
      [1, [0, 0, 0], { leap: 1 }],
      [2, [0, 1, 0]],
    );
    const framing = { holdHeight: { rise: 3, fall: 2 } };
    const [, heights] = traceOf({ follow: RIGID, framing }, { duration: 2, target }).followed;
    expectNear([heights[10], heights[30], heights[45], heights[120]], [0, 1, 1, 1], 1e-12);
    const low = traceOf({ follow: RIGID, framing }, builtInScenario("jump"));
    expect(Math.max(...low.followed[1])).toBe(0);
  });

  const bounds = { min: [-20, -20, -20], max: [20, 20, 20] };

  test.each([
    // 1080 px at 100 px/m is 10.8 m high, and so 19.2 m wide.
    [{ projection: "orthographic" }, 20 - 9.6],
    // At 6 m, 90° is 12 m high.
    [{ fov: 90 }, 20 - (6 * 16) / 9],
  ])("the edge of a %o view stops on the bounds, with no velocity left", (lens, stop) => {
    const follow = { dampingRatio: 0.4 };
    const trace = traceOf({ follow, framing: { ...BEHIND, bounds }, lens }, ramp(8));
    expectNear([Math.max(...trace.position[0]), trace.position[0].at(-1)], [stop, stop], 1e-8);
    expectNear(trace.velocity[0].at(-1), 0, 1e-8);
    expect(trace.position[2].at(-1)).toBe(6);
  });

  test("a level narrower than the view is centred, and the game can move the bounds", () => {
    const narrow = { min: [2, -20, 0], max: [8, 20, 0] };
    const rig = { framing: { ...BEHIND, bounds: narrow }, lens: { projection: "orthographic" } };
    const events = [{ t: 1, kind: "bounds", min: [100, -20, 0], max: [200, 20, 0] }];
    const [x] = traceOf(rig, { ...still(2), events }).position;
    expectNear([x[59], x[60]], [5, 109.6], 1e-12);
  });
});

describe("aim", () => {
  const PINNED = { stiffness: 1e-6, dampingRatio: 1 };

  test("springs to the target from where the camera is, with a level horizon", () => {
    const scenario = { duration: 1, target: keys("step", [0, 0], [0.25, -6]) };
    const trace = traceOf({ follow: PINNED, framing: BEHIND, aim: { stiffness: 100 } }, scenario);
    expectNear(anglesAt(trace, 30), [45 * covered(10, 0.25), 0, 0], 1e-4);
    const high = traceOf({ follow: PINNED, framing: { offset: [0, 4, 6] }, aim: {} }, scenario);
    high.t.forEach((_, frame) => expectNear(anglesAt(high, frame)[2], 0, 1e-9));
  });

  test.each([
    ["below", 3, 0],
    ["above", -3, 0],
    ["a hair to one side of below", 3, 0.001],
  ])("does not flip when the target passes %s", (_, height, aside) => {
    const target = path("linear", [0, [aside, 0, 0]], [4, [aside, 0, 16]]);
    const rig = { follow: PINNED, framing: { offset: [0, height, 6] }, aim: { stiffness: 900 } };
    const trace = traceOf(rig, { duration: 6, target });
    const turns = Array.from(trace.t, (_, frame) =>
      turnAt(trace, frame).angleTo(turnAt(trace, Math.max(0, frame - 1))),
    );
    // The target's own 76°/s, and at most 360°/s to right the horizon.
    expect(Math.max(...turns) / DEGREE).toBeLessThan(Math.hypot(77, 360) / 60);
    const sight = new Vector3(...at(trace.target, -1)).sub(new Vector3(...at(trace.position, -1)));
    expectNear(new Vector3(0, 0, -1).applyQuaternion(turnAt(trace, -1)).angleTo(sight), 0, 1e-4);
    expectNear(anglesAt(trace, -1)[2], 0, 1e-6);
  });

  test.each([5.5, 5.6, 5.65])(
    "keeps its direction as the target backs to %d m of a wall at 6",
    (z) => {
      const framing = { pivot: [0, 1.4, 0], offset: [0, 2.6, 5.5], aimOffset: [0, 1.3, 0] };
      const target = path("linear", [0, [0, 0, 0]], [2, [0, 0, z]]);
      const obstacles = [{ kind: "box", center: [0, 2, 6.5], size: [20, 4, 1] }];
      const [free, pulled] = [{}, { collision: {} }].map((values) =>
        traceOf({ ...values, framing, aim: {} }, { duration: 4, target, obstacles }),
      );
      expect(pulled.position[2].at(-1) - z).toBeLessThan(0.2);
      pulled.t.forEach((_, frame) => expectNear(anglesAt(pulled, frame), anglesAt(free, frame), 4));
    },
  );

  test("a camera that is pulled in by less than half aims from where it is", () => {
    const scenario = {
      duration: 0.1,
      start: { position: [3, 0, 0] },
      target: keys("step", [0, 0]),
    };
    const obstacles = [{ kind: "box", center: [0, 0, 4.9], size: [20, 4, 1] }];
    const rig = { follow: PINNED, framing: BEHIND, aim: {}, collision: {} };
    expectNear(
      anglesAt(traceOf(rig, { ...scenario, obstacles }), -1)[0],
      Math.atan(3 / 4) / DEGREE,
      1e-4,
    );
  });

  test("a top-down camera does not spin as the target circles under it", () => {
    const trace = traceOf({ framing: { offset: [0, 12, 0] }, aim: {} }, builtInScenario("circle"));
    const tops = trace.t.map(
      (_, frame) => -new Vector3(0, 1, 0).applyQuaternion(turnAt(trace, frame)).z,
    );
    expect(Math.min(...tops)).toBeGreaterThan(0.98);
  });
});

test("the lens widens in proportion to speed, up to full speed", () => {
  const lens = { fov: 60, widenBy: 20, fullSpeed: 40, widenTime: 1 };
  const fovAt = (speed) => traceOf({ lens }, ramp(1, speed)).fov.at(-1) / DEGREE;
  expectNear([fovAt(10), fovAt(400)], [60 + 0.98 * 5, 60 + 0.98 * 20], 1e-9);
});

describe("collision", () => {
  const wall = (z, thickness = 1) => ({ kind: "box", center: [0, 0, z], size: [4, 4, thickness] });
  const rig = { follow: RIGID, framing: BEHIND };
  const collision = { radius: 0.3, margin: 0.1, pullInTime: 0, easeOutTime: 1 };

  test("the camera rests a radius and a margin short of a wall, whose normal is marked", () => {
    const trace = traceOf({ ...rig, collision }, { ...still(1), obstacles: [wall(4)] });
    expectNear([trace.position[2][0], trace.position[2].at(-1)], [3.1, 3.1], 1e-9);
    expectNear(
      [...at(trace.marks.contact, -1), ...at(trace.marks.normal, -1)],
      [0, 0, 3.5, 0, 0, -1],
      1e-9,
    );
  });

  test("a sphere meets an edge where Pythagoras says", () => {
    const edge = { kind: "box", center: [2.18, 0, 4], size: [4, 4, 1] };
    const trace = traceOf({ ...rig, collision }, { ...still(0.1), obstacles: [edge] });
    expectNear(trace.position[2].at(-1), 3.5 - 0.24 - 0.1, 1e-8);
  });

  test("it eases out to within 2% in its ease-out time", () => {
    const scenario = { duration: 2, target: keys("step", [0, 0], [0.51, 9]), obstacles: [wall(4)] };
    const trace = traceOf({ ...rig, collision }, scenario);
    expectNear(trace.position[2][90], 6 - 0.02 * 2.9, 1e-9);
  });

  test("it pulls in through the margin in its pull-in time", () => {
    const soft = { ...collision, margin: 1, pullInTime: 0.5 };
    const scenario = { duration: 2, target: keys("step", [0, 9], [0.51, 0]), obstacles: [wall(7)] };
    const sideways = traceOf({ ...rig, collision: soft }, scenario).position[2];
    // The first step also watches ahead of the jump, and finds nothing nearer.
    expectNear(sideways[60], 5.2 + 0.02 * 0.8, 1e-9);
  });

  test("with a pull-in time it starts in before a pillar blocks it, so the snap is smaller", () => {
    const snapWith = (pullInTime) => {
      const framing = { pivot: [0, 1, 0], offset: [0, 1, 6] };
      const [, , z] = traceOf(
        { framing, collision: { pullInTime } },
        { ...builtInScenario("pillar"), duration: 3 },
      ).position;
      return Math.max(...z.map((value, frame) => (z[frame - 1] ?? value) - value));
    };
    expect(snapWith(0)).toBeGreaterThan(3);
    expect(snapWith(0.4)).toBeLessThan(0.8);
  });

  test("a fast spring cannot tunnel through a thin wall, and loses only its velocity into it", () => {
    const start = { position: [0, 0, 0], velocity: [3, 0, 400] };
    const thin = { kind: "box", center: [0, 0, 2], size: [50, 50, 0.002] };
    const scenario = { ...still(0.5), start, obstacles: [thin] };
    const [free, held] = [{}, { collision }].map((values) => traceOf(values, scenario));
    expect(Math.max(...free.position[2])).toBeGreaterThan(10);
    expect(Math.max(...held.position[2])).toBeLessThan(1.999 - 0.3);
    expectNear([held.velocity[2][1], held.velocity[0][1]], [0, free.velocity[0][1]], 1e-12);
  });

  test("on a hill the normal is that of its slope", () => {
    // Halfway down, h = H(1 − ρ²)² is 0.5625·H high, and falls at 1.5·H/R.
    const hill = { kind: "hill", x: 0, z: 0, radius: 10, height: 4 };
    const scenario = { duration: 0.1, target: path("step", [0, [5, 9, 0]]), obstacles: [hill] };
    const ray = { ...collision, radius: 0, margin: 0 };
    const trace = traceOf({ framing: { offset: [0, -20, 0] }, collision: ray }, scenario);
    expectNear(at(trace.position, -1), [5, 2.25, 0], 1e-6);
    expectNear(at(trace.marks.normal, -1), new Vector3(0.6, 1, 0).normalize().toArray(), 1e-5);
  });

  test("a sweep meets a hill that lies only at its far end", () => {
    // The same hill and height as above, so the level ray meets it 5 m from its top.
    const hills = [0, 500].map((z) => ({ kind: "hill", x: 0, z, radius: 10, height: 4 }));
    const scenario = { duration: 0.1, target: path("step", [0, [0, 2.25, -30]]), obstacles: hills };
    const ray = { ...collision, radius: 0, margin: 0 };
    const trace = traceOf({ framing: { offset: [0, 0, 26] }, collision: ray }, scenario);
    expectNear(at(trace.position, -1), [0, 2.25, -5], 1e-6);
  });

  test("a pivot that starts in the ground is lifted clear", () => {
    const trace = traceOf({ ...rig, collision }, { ...still(1), obstacles: [{ kind: "ground" }] });
    expectNear(at(trace.position, -1), [0, 0.302, 6], 1e-9);
  });
});

describe("events", () => {
  const portal = (velocity) => ({
    duration: 5,
    target: keys("linear", [0, 0], [4.003, 40.03], [4.003, 140.03], [9, 190]),
    events: [{ t: 4.003, kind: "cut", velocity }],
  });

  test.each([PER_FRAME, { hz: 50 }])(
    "a cut that keeps velocity is seamless on every frame: %o",
    (timestep) => {
      const { trace } = run({ timestep }, portal("keep"), 144);
      const lags = trace.t
        .map((_, frame) => trace.target[0][frame] - trace.followed[0][frame])
        .slice(500);
      expectNear(
        lags,
        lags.map(() => 2.5 + (timestep.hz ? 0.2 : 0)),
        1e-6,
      );
      expect(trace.teleports).toEqual([577]);
    },
  );

  test.each([{ kind: "teleport" }, { kind: "cut", velocity: "keep" }])(
    "an interpolated target jumps on the same frame as the camera: %o",
    (event) => {
      const target = keys("linear", [0, 0], [2.01, 10], [2.01, 100], [4, 110]);
      const targetClock = { hz: 50, interpolate: true };
      const scenario = { duration: 4, target, targetClock, events: [{ t: 2.01, ...event }] };
      for (const fps of [30, 60, 144]) {
        const { trace } = run({}, scenario, fps);
        const jumps = [trace.target, trace.followed].map(([x]) => x.findIndex((each) => each > 11));
        expect(jumps).toEqual([trace.teleports[0], trace.teleports[0]]);
        expect(trace.target[0][jumps[0]]).toBeGreaterThan(100);
      }
    },
  );

  test("a cut that resets velocity keeps the lag, and starts from rest", () => {
    const trace = traceOf({}, portal("reset"), 1000);
    expectNear([trace.followed[0][4003], trace.velocity[0][4003]], [140.03 - 2.5, 0], 1e-6);
  });

  test.each([PER_FRAME, { hz: 60 }])(
    "a time scale slows the move, and 0 freezes it: %o",
    (timestep) => {
      const scaled = (t, scale) => ({ t, kind: "time-scale", scale });
      const events = [scaled(0.25, 0), scaled(1.25, 0.5)];
      const { trace } = run({ timestep }, { ...step(2.75), events });
      const late = timestep.hz ? 1 / 60 : 0;
      const expected = [0.25, 0.25, 1].map((t) => 10 * covered(8, t - late));
      expectNear(
        [16, 75, 165].map((frame) => trace.followed[0][frame]),
        expected,
        1e-9,
      );
    },
  );
});
