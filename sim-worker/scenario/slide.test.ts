import { describe, expect, test } from "vitest";
import { expectNear } from "../../tests/support/near";
import { pastLimits, placesOf } from "../../tests/support/projection";
import { keys, PER_FRAME, presetWith, run } from "../../tests/support/rigs";
import { flatPreset } from "../export/flat-preset";
import { RigInput } from "../kernel/rig/io";
import { Vec3 } from "../kernel/vec3";
import { CameraRig } from "../runtime/camera-rig";

const room = (from, to) => ({ min: [from, -50, -50], max: [to, 50, 50] });
const moveTo = (t, from, to) => ({ t, kind: "bounds", ...room(from, to) });
const smooth = (u) => (u < 0 ? 0 : u > 1 ? 1 : 6 * u ** 5 - 15 * u ** 4 + 10 * u ** 3);

function sliding(slideTime, { framing, ...more } = {}) {
  const bounds = { keep: "camera", ...room(-5, 0), slideTime };
  return { ...more, framing: { offset: [0, 0, 8], bounds, ...framing } };
}

const standing = (x, ...events) => ({ duration: 3, target: keys("linear", [0, x]), events });
const pathOf = (...args) => Array.from(run(...args).trace.position[0]);

/** The largest change of the camera's speed in one frame, in m/s. */
function joltOf(xs, fps) {
  return Math.max(...xs.slice(2).map((x, at) => fps * Math.abs(x - 2 * xs[at + 1] + xs[at])));
}

const LAWS = [
  {},
  { feedForward: 1 },
  { law: "exponential", rate: 8 },
  { law: "smooth-damp" },
  { stiffness: 4, maxLag: 0.5, maxSpeed: 4 },
];

describe.each(LAWS)("a slide into new bounds, with %o", (follow) => {
  test.each([
    ["the next room", 2, [20, 25], 20],
    ["the middle of the next room", 22, [20, 25], 22],
    ["a room that has grown", 22, [-5, 25], 22],
  ])("follows 6u⁵ − 15u⁴ + 10u³ to %s, at any frame rate", (_, x, next, end) => {
    for (const fps of [30, 144]) {
      const { trace } = run(sliding(0.8, { follow }), standing(x, moveTo(1, ...next)), fps);
      const wanted = trace.t.map((t) => end * smooth((t - 1) / 0.8));
      expectNear([...trace.position[0]], [...wanted], 1e-9);
      expect(trace.teleports).toHaveLength(0);
    }
  });

  test.each([
    ["started", []],
    ["reversed", [moveTo(1.4, -5, 0)]],
    ["sent on to a third room", [moveTo(1.3, 40, 45), moveTo(1.9, 0, 9)]],
  ])("has no jump in speed when it is %s", (_, more) => {
    // A leash has a jolt of its own.
    const values = sliding(0.8, { timestep: PER_FRAME, follow: { ...follow, maxLag: null } });
    const target = keys("smooth", [0, -4], [3, -1]);
    const scenario = { duration: 3, target, events: [moveTo(1, 20, 25), ...more] };
    const [coarse, fine] = [100, 1600].map((fps) => joltOf(pathOf(values, scenario, fps), fps));
    expect(fine).toBeLessThan(coarse / 12);
  });
});

test("a slide reports the camera's velocity, which peaks at 15/8 of its mean", () => {
  const { trace } = run(sliding(0.8), standing(2, moveTo(1, 20, 25)));
  expectNear(trace.velocity[0][84], ((15 / 8) * 20) / 0.8, 1e-9);
});

test("a slide time of 0 is a cut, on the very next frame", () => {
  const { trace } = run(
    sliding(0, { follow: { law: "exponential" } }),
    standing(2, moveTo(1.001, 20, 25)),
    240,
  );
  expect([...trace.position[0]]).toEqual([...trace.t].map((t) => (t < 1.001 ? 0 : 20)));
  expect([...trace.teleports]).toHaveLength(1);
});

test.each([
  { kind: "teleport" },
  { kind: "cut", velocity: "keep" },
  { kind: "cut", velocity: "reset" },
])("%o ends a slide, and there is none into bounds that come with it", (event) => {
  const move = moveTo(1.2, 20, 25);
  const cut = { t: 1.2, ...event };
  for (const events of [
    [{ ...move, t: 1 }, cut],
    [move, cut],
    [cut, move],
  ]) {
    const xs = pathOf(sliding(0.8), standing(2, ...events), 144);
    expectNear(xs.slice(173), Array(xs.length - 173).fill(20), 1e-9);
  }
});

test("a slide goes on unseen through an origin shift, and through the same bounds given again", () => {
  const shift = { t: 1.2, kind: "origin-shift", by: [512, 0, 64] };
  const move = moveTo(1, 20, 25);
  const [plain, busy] = [[move], [move, shift, { ...move, t: 1.4 }]].map((events) =>
    pathOf(sliding(0.8), standing(2, ...events)),
  );
  expectNear(busy, plain, 1e-9);
});

test("a slide leaves the other axes to the spring", () => {
  const target = { kind: "jump", speed: 0, height: 2, airTime: 0.7, groundTime: 0.2 };
  const [plain, slid] = [[], [moveTo(1, 20, 25)]].map(
    (events) =>
      run(sliding(0.8, { follow: { feedForward: 0.5 } }), { duration: 2, target, events }).trace,
  );
  expectNear([...slid.position[1]], [...plain.position[1]], 1e-9);
});

test("a player who walks into the next room is brought back inside the hard limits with no pop", () => {
  const screen = { deadZone: [0.1, 0.1], limits: [0.4, 0.4] };
  const bounds = { ...room(-10, 10), slideTime: 0.8 };
  const framing = { screen, bounds, lookAhead: { time: 1 } };
  const lens = { projection: "orthographic" };
  const target = keys("smooth", [0, 0], [5, 20]);
  const scenario = { duration: 5, target, events: [moveTo(2.5, 10, 90)] };
  const [coarse, fine] = [100, 800].map((fps) =>
    run(sliding(0.8, { timestep: PER_FRAME, lens, framing }), scenario, fps),
  );
  const jolts = [coarse, fine].map(({ trace, fps }) =>
    joltOf([...trace.position[0]].slice(2 * fps), fps),
  );
  expect(jolts[1]).toBeLessThan(jolts[0] / 6);
  const past = placesOf(coarse).map((place) => pastLimits(place, coarse.camera.framing.screen));
  expect(past[245]).toBeGreaterThan(0.4);
  expect(past.at(-1)).toBeLessThan(1e-9);
});

describe("in a game", () => {
  const play = (frames, onFrame) => {
    const camera = new CameraRig(flatPreset(presetWith(sliding(0.5, { timestep: PER_FRAME }))));
    const setRoom = (from) =>
      camera.setBounds(new Vec3().set(from, -9, -9), new Vec3().set(from + 5, 9, 9));
    const input = new RigInput();
    return Array.from({ length: frames }, (_, frame) => {
      onFrame(frame, setRoom, camera);
      return camera.update(input, 1 / 200).position.x;
    });
  };

  test("bounds that are given before the first frame are there from the start", () => {
    expect(play(2, (frame, setRoom) => frame === 0 && setRoom(20))).toEqual([20, 20]);
  });

  test("bounds that scroll on every frame are trailed by 0.6 of the slide time", () => {
    const xs = play(801, (frame, setRoom) => setRoom((4 * frame) / 200));
    expectNear(16 - xs.at(-1), 0.6 * 0.5 * 4, 0.03);
  });

  test("a slide outlasts a change of preset, even to one that has none", () => {
    const xs = play(120, (frame, setRoom, camera) => {
      if (frame === 11) setRoom(20);
      if (frame === 50)
        camera.setPreset(flatPreset(presetWith(sliding(0, { timestep: PER_FRAME }))));
    });
    expectNear(
      xs,
      xs.map((_, frame) => 20 * smooth((frame - 10) / 100)),
      1e-9,
    );
  });
});
