import fc from "fast-check";
import { damp } from "maath/easing";
import { describe, expect, test } from "vitest";
import { expectNear } from "../../tests/support/near";
import { at, evenly, keys, logEvenly, PER_FRAME, ramp, run, step } from "../../tests/support/rigs";

const critical = (t) => (t <= 0 ? 0 : 1 - (1 + 8 * t) * Math.exp(-8 * t));
const endOf = ({ trace }) => [trace.position[0].at(-1), trace.velocity[0].at(-1)];
const lagOf = ({ trace }) => trace.target[0].at(-1) - trace.position[0].at(-1);

describe("one step a frame", () => {
  test.each([
    ["exact", 7, 9.969808363489, 0.214696081858],
    ["exact", 144, 9.969808363489, 0.214696081858],
    ["semi-implicit-euler", 30, 9.929777308788, 0.401271265796],
    ["semi-implicit-euler", 60, 9.948853922087, 0.313480707611],
    ["semi-implicit-euler", 120, 9.959065102344, 0.265592773645],
  ])("%s at %i fps ends on the published state", (solver, fps, ...expected) => {
    const result = run({ timestep: PER_FRAME, follow: { solver } }, step(1), fps);
    expectNear(endOf(result), expected, 1e-12);
    expect(Array.from(result.trace.t)).toEqual(Array.from({ length: fps + 1 }, (_, n) => n / fps));
  });

  test.each([7, 30, 45, 60])("a jump takes effect at its own time at %i fps", (fps) => {
    const target = keys("step", [0, 10], [0.5, -10]);
    const { trace } = run({ timestep: PER_FRAME }, step(1, { target }), fps);
    const closedForm = trace.t.map((t) => 10 * critical(t) - 20 * critical(t - 0.5));
    expectNear(trace.position[0], closedForm, 1e-12);
    expectNear(endOf({ trace }), [-8.198628, -11.507313], 5e-7);
  });

  test("a lerp sees a jump on the frame that ends on it", () => {
    const scenario = { duration: 0.5, target: keys("step", [0, 0], [0.5, 10]) };
    const { trace } = run({ timestep: PER_FRAME, follow: { law: "lerp" } }, scenario);
    expectNear(trace.position[0].slice(-2), [0, 1], 1e-15);
  });

  test.each([
    [{ law: "lerp", factor: 0.1 }, [3, 1.5, 0.625]],
    [{ law: "exponential", rate: 4.60517 }, [2.0091, 2.0892, 2.1369]],
    [{ law: "interp-to", speed: 10 }, [0.6667, 0.8333, 0.9306]],
    [{ law: "smooth-damp", smoothTime: 0.3 }, [2.8389, 2.9225, 2.9686]],
    [{ targetSampling: "hold" }, [2.3334, 2.4167, 2.4653]],
    [{ targetSampling: "linear" }, [2.5, 2.5, 2.5]],
    [{ solver: "rk4" }, [2.5, 2.5, 2.5]],
    [{ feedForward: 0.6 }, [1, 1, 1]],
  ])("%j trails a 10 m/s target by %j m at 30, 60 and 144 fps", (follow, lags) => {
    const measured = [30, 60, 144].map((fps) =>
      lagOf(run({ timestep: PER_FRAME, follow }, ramp(10), fps)),
    );
    expectNear(measured, lags, 5e-5);
  });

  test.each([30, 60, 144])("smooth-damp agrees with maath at %i fps", (fps) => {
    const follow = { law: "smooth-damp", smoothTime: 0.3 };
    const target = keys("linear", [0, 10], [0.6, 10], [1.5, -4], [1.5, 3]);
    const { trace } = run({ timestep: PER_FRAME, follow }, step(4, { speed: 150, target }), fps);
    const peer = { x: 0, __damp: { velocity_x: 150 } };
    const path = trace.target[0].map((goal, frame) => {
      if (frame > 0) damp(peer, "x", goal, 0.3, 1 / fps, Infinity, undefined, 0);
      return peer.x;
    });
    expectNear(trace.position[0], path, 1e-3);
  });

  test("a frame longer than the clamp advances the rig by the clamp, and time stays real", () => {
    const { trace, clampedTime } = run({ timestep: { ...PER_FRAME, maxFrameDt: 0.1 } }, step(1), 2);
    expectNear(trace.t, [0, 0.5, 1], 0);
    expectNear(trace.position[0], [0, 10 * critical(0.1), 10 * critical(0.2)], 1e-13);
    expectNear(clampedTime, 0.8, 1e-15);
  });

  test("each axis has its own spring, and the offset is added to it", () => {
    const target = { kind: "keys", keys: [{ t: 0, position: [1, 1, 1] }] };
    const follow = { stiffness: [64, 16, 9], dampingRatio: [1, 1, 0] };
    const values = { timestep: PER_FRAME, follow, framing: { offset: [10, 20, 30] } };
    const { trace } = run(values, step(0.5, { target }));
    const expected = [10 + critical(0.5), 20 + critical(0.25), 31 - Math.cos(1.5)];
    expectNear(at(trace.position, -1), expected, 1e-13);
  });
});

describe("a fixed tick", () => {
  test("shows the state of one tick earlier", () => {
    const { trace } = run({}, step(1));
    expectNear(
      trace.position[0],
      trace.t.map((t) => 10 * critical(t - 1 / 60)),
      1e-12,
    );
  });

  test("blends the last two ticks on a frame between them", () => {
    const { trace } = run({ timestep: { hz: 10 } }, step(0.225), 40);
    expectNear(endOf({ trace })[0], 7.5 * critical(0.1) + 2.5 * critical(0.2), 1e-13);
  });

  test("without interpolation shows the last tick as it is", () => {
    const { trace } = run({ timestep: { hz: 10, interpolate: false } }, step(0.275), 40);
    expectNear(trace.position[0].slice(-4), Array(4).fill(10 * critical(0.2)), 1e-13);
  });

  test("runs exactly one tick a frame for an hour when the rates match", () => {
    expect(
      run({}, ramp(3600))
        .trace.steps.slice(1)
        .every((count) => count === 1),
    ).toBe(true);
  });

  test("after a hitch above the clamp, the target is still in real time", () => {
    const pacing = { hitchLength: 1, hitchInterval: 2 };
    const result = run({}, { ...ramp(4.9), pacing });
    expect(Math.max(...result.trace.steps)).toBe(15);
    expectNear(lagOf(result), 2.5 + 10 / 60, 1e-3);
  });
});

describe("the velocity limit", () => {
  test("bounds the length of the velocity and of each move", () => {
    const place = fc.tuple(evenly(-50, 50), evenly(-50, 50), evenly(-50, 50));
    const laws = fc.constantFrom("spring", "lerp", "exponential", "interp-to", "smooth-damp");
    const inputs = [place, place, laws, logEvenly(0.01, 1e6), evenly(0, 3), logEvenly(0.1, 50)];
    fc.assert(
      fc.property(...inputs, (position, velocity, law, stiffness, dampingRatio, maxSpeed) => {
        const follow = { law, stiffness, dampingRatio, maxSpeed };
        const start = { position: [0, 0, 0], velocity };
        const target = { kind: "keys", keys: [{ t: 0, position }] };
        const { trace } = run({ timestep: PER_FRAME, follow }, { duration: 1, start, target });
        for (let frame = 1; frame < trace.t.length; frame++) {
          const before = at(trace.position, frame - 1);
          const moved = Math.hypot(...at(trace.position, frame).map((x, i) => x - before[i]));
          expect(moved).toBeLessThanOrEqual((maxSpeed / 60) * (1 + 1e-9));
          expect(Math.hypot(...at(trace.velocity, frame))).toBeLessThanOrEqual(maxSpeed + 1e-9);
        }
      }),
    );
  });

  test("a rigid spring travels at the limit, and says so", () => {
    const follow = { stiffness: 1e6, maxSpeed: 4 };
    expectNear(endOf(run({ timestep: PER_FRAME, follow }, step(1))), [4, 4], 1e-12);
  });

  test("changes nothing while it is not reached", () => {
    const free = run({}, step(1)).trace.position[0];
    expect(run({ follow: { maxSpeed: 30 } }, step(1)).trace.position[0]).toEqual(free);
  });
});

test.each([null, 5])(
  "a maximum lag drags the camera at the target's speed, with a limit of %s",
  (maxSpeed) => {
    const result = run({ timestep: PER_FRAME, follow: { maxLag: 1, maxSpeed } }, ramp(5), 1000);
    expectNear(lagOf(result), 1, 1e-12);
    expectNear(endOf(result)[1], 10, 0.1);
  },
);

test.each([
  ["frame", 2],
  ["fixed", 2],
  ["fixed", 2.003],
])("after a teleport (%s, at %d s) no frame shows the camera on its way", (mode, t) => {
  const events = [{ t, kind: "teleport" }];
  const scenario = step(3, { target: keys("step", [0, 10], [t, 500]) });
  const { trace } = run({ timestep: { mode } }, { ...scenario, events }, 144);
  const first = trace.t.findIndex((time) => time >= t);
  expect(trace.position[0][first - 1]).toBeLessThan(10);
  expect(new Set(trace.position[0].slice(first))).toEqual(new Set([500]));
  expect(trace.velocity[0].slice(first).every((speed) => speed === 0)).toBe(true);
});

describe("a target on its own clock", () => {
  const clocked = (interpolate) => ({ ...ramp(1), targetClock: { hz: 50, interpolate } });

  test("moves only on its ticks", () => {
    const { trace } = run({}, clocked(false), 144);
    expectNear(
      trace.target[0],
      trace.t.map((_, n) => Math.floor((n * 50) / 144) / 5),
      1e-12,
    );
  });

  test("interpolated, is one tick behind", () => {
    const { trace } = run({}, clocked(true), 144);
    expectNear(
      trace.target[0],
      trace.t.map((t) => 10 * Math.max(0, t - 0.02)),
      1e-12,
    );
  });

  test("jumps on the next tick", () => {
    const scenario = { duration: 1, target: keys("step", [0, 0], [0.505, 10]), targetClock: {} };
    const { trace } = run({ timestep: PER_FRAME }, scenario, 30);
    expectNear(
      trace.position[0],
      trace.t.map((t) => 10 * critical(t - 0.52)),
      1e-12,
    );
  });
});

test("a run that diverges ends at its last finite frame", () => {
  const follow = { solver: "explicit-euler", stiffness: 1e6 };
  const { trace, diverged } = run({ timestep: PER_FRAME, follow }, step(60));
  expect(diverged).toBe(true);
  expect(Math.abs(trace.velocity[0].at(-1))).toBeGreaterThan(1e300);
  expect([...trace.position[0], ...trace.velocity[0]].every(Number.isFinite)).toBe(true);
});

test("too many frames or ticks are refused before any is run", () => {
  expect(() => run({}, step(14_400), 1000)).toThrow(/14,400,000 frames.*4,000,000/);
  expect(() => run({ timestep: { hz: 10_000 } }, step(3600))).toThrow(/36,000,000 ticks/);
});
