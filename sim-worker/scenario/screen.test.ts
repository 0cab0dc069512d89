import fc from "fast-check";
import { Quaternion, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { expectNear } from "../../tests/support/near";
import { drawnAt, pastLimits, placesOf } from "../../tests/support/projection";
import { anyPacing, anyRig, anyScenario } from "../../tests/support/random-rigs";
import { at, evenly, keys, PER_FRAME, presetWith, run } from "../../tests/support/rigs";
import { flatPreset } from "../export/flat-preset";
import { RigInput } from "../kernel/rig/io";
import { CameraRig } from "../runtime/camera-rig";

const FLAT = { projection: "orthographic" };
const SOFT = { stiffness: 0.01 };
const STILL = { duration: 0.2, target: keys("linear", [0, 3]) };

/** Each way to frame, as a name and the camera's values. */
const CAMERAS = [
  ["moving", "move", [0, 2, 5]],
  ["turning", "turn", [0, 2, 5]],
  ["moving, top-down", "move", [0, 12, 0]],
  ["turning, top-down", "turn", [0, 12, 0]],
  ["orthographic", "move", [0, 0, 10], FLAT],
  ["orthographic and tilted", "turn", [6, 8, 6], FLAT],
].map(([name, mode, offset, lens]) => [name, { mode, offset, lens }]);

function framed({ mode = "move", offset = [0, 2, 5], lens }, screen, { framing, ...more } = {}) {
  return { lens, ...more, framing: { offset, screen: { mode, ...screen }, ...framing } };
}

function path(interpolation, duration, ...list) {
  const moves = list.map(([t, ...position]) => ({ t, position }));
  return { duration, target: { kind: "keys", interpolation, keys: moves } };
}

const framesOf = (trace) => Array.from(trace.t, (_, frame) => frame);
const rotationAt = (trace, frame) => new Quaternion(...at(trace.rotation, frame));
const largest = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);
const worstOf = (played) =>
  largest(placesOf(played).map((place) => pastLimits(place, played.camera.framing.screen)));

/** The largest change within one frame, of the camera's velocity (m/s) and of its turn rate (rad/s). */
function joltOf({ trace, fps }, from = 0) {
  const rates = framesOf(trace)
    .slice(1 + from * fps)
    .map((frame) => {
      const [before, now] = [frame - 1, frame].map((each) => at(trace.position, each));
      const turn = rotationAt(trace, frame).multiply(rotationAt(trace, frame - 1).invert());
      const spin = new Vector3().copy(turn).multiplyScalar(2 * Math.sign(turn.w));
      return [new Vector3(...now).sub(new Vector3(...before)), spin];
    });
  const [speed, turn] = [0, 1].map((kind) =>
    largest(rates.slice(1).map((rate, index) => fps * rate[kind].distanceTo(rates[index][kind]))),
  );
  return { speed, turn };
}

describe.each(CAMERAS)("framing on screen: %s", (_, camera) => {
  const turns = camera.mode === "turn" && !camera.lens;
  // A camera that turns would also follow, were it not pinned.
  const bounds = { keep: "camera", min: camera.offset, max: camera.offset };
  const pinned = turns ? { framing: { bounds } } : {};

  test.each([16 / 9, 9 / 16])("the centre rests at the position, on a %f screen", (aspect) => {
    const screen = { position: [-0.4, 0.25] };
    const values = framed({ ...camera, lens: { ...camera.lens, aspect } }, screen);
    const places = placesOf(run(values, path("smooth", 4, [0.2, 0, 0, 0], [1, 4, 1, -3])));
    for (const { x, y } of [places[0], places.at(-1)]) expectNear([x, y], screen.position, 1e-6);
  });

  test("the centre of a target of another height is what rests there", () => {
    const { trace } = run(framed(camera, {}, { framing: { targetHeight: 3.4 } }), STILL);
    const pose = [...at(trace.position, 0), ...at(trace.rotation, 0)];
    const { x, y } = drawnAt([3, 2.6, 0], pose, { fov: 1, height: 0, aspect: 1 });
    expectNear([x, y], [0, 0], 1e-9);
  });

  test("the camera is still while the target darts about in the dead zone", () => {
    const darts = [
      [0.1, 0, 0, 0],
      [0.15, 0.5, 0, 0],
      [0.2, -0.5, 0.3, 0],
      [0.25, 0, 0, 0.4],
    ];
    const values = framed(camera, { deadZone: [0.25, 0.25], limits: [0.27, 0.27] }, pinned);
    const played = run(values, path("linear", 1, ...darts));
    const { position, rotation } = played.trace;
    for (const column of [...position, ...rotation])
      expect(Math.max(...column) - Math.min(...column)).toBeLessThan(1e-9);
    expect(largest(placesOf(played).map(({ x }) => x))).toBeGreaterThan(0.03);
  });

  test("a target that has left the dead zone comes to rest on its edge", () => {
    const values = framed(camera, { position: [0.1, 0], deadZone: [0.2, 0.8] }, pinned);
    const { x } = placesOf(run(values, path("linear", 6, [0, 0, 0, 0], [2, 8, 0, 0]))).at(-1);
    expectNear(x, 0.3, 1e-6);
  });

  const LAWS = [
    { ...SOFT },
    { stiffness: 4, dampingRatio: 0.1 },
    { law: "exponential", rate: 0.05 },
    { law: "smooth-damp", smoothTime: 20 },
    { maxSpeed: 0.5 },
  ];

  test.each(LAWS)("the target meets the limits with no kink, and stays in them: %o", (follow) => {
    // It speeds up to 6 m/s and stops, with no jolt of its own.
    const scenario = path("smooth", 5, [0, 0, 0, 0], [4, 16, 0, 0]);
    const screen = { deadZone: [0.1, 0.1], limits: [0.2, 0.2] };
    const [coarse, fine] = [60, 480].map((fps) =>
      run(framed(camera, screen, { timestep: PER_FRAME, follow, aim: SOFT }), scenario, fps),
    );
    expect(worstOf(fine)).toBeLessThan(1e-9);
    expect(worstOf(fine)).toBeGreaterThan(-0.01);
    // A kink is as large on short frames as on long ones. An acceleration shrinks with them.
    const kind = turns ? "turn" : "speed";
    expect(joltOf(fine)[kind]).toBeLessThan(joltOf(coarse)[kind] / 4);
  });

  test("a jump of the target leaves it on the limit, and flings nothing", () => {
    const values = framed(camera, { limits: [0.3, 0.3] }, { follow: { law: "smooth-damp" } });
    const played = run(values, path("step", 2, [0, 0, 0, 0], [0.5, 30, 0, 0]));
    expect(worstOf(played)).toBeLessThan(1e-9);
    if (camera.mode === "move")
      expect(largest(placesOf(played).map(({ x }) => -x))).toBeLessThan(1e-6);
  });

  test.each(LAWS)(
    "when the target stops dead on a limit, the camera coasts, and not past it: %o",
    (follow) => {
      const values = framed(
        camera,
        { limits: [0.2, 0.2] },
        { timestep: PER_FRAME, follow, aim: SOFT },
      );
      const played = run(values, path("linear", 2, [0, 0, 0, 0], [1, 6, 0, 0]), 600);
      expect(joltOf(played, 0.5)[turns ? "turn" : "speed"]).toBeLessThan(turns ? 0.03 : 0.3);
      if (follow.stiffness !== 4)
        expect(largest(placesOf(played).map(({ x }) => -x))).toBeLessThan(0.02);
    },
  );
});

test("the camera brakes a fast target in the room that it has, at no more than speed² ÷ room", () => {
  // 0.1 of a 19.2 m view's half is 0.96 m, which the target enters at 20 m/s.
  const screen = { deadZone: [0.3, 0.3], limits: [0.4, 0.4] };
  const values = framed({ lens: FLAT }, screen, { timestep: PER_FRAME, follow: SOFT });
  const acceleration =
    2000 * joltOf(run(values, path("linear", 1, [0.1, 0, 0, 0], [2.1, 40, 0, 0]), 2000)).speed;
  expectNear(acceleration / (20 ** 2 / 0.96), 1, 0.03);
});

test("a camera that the limits drag reports the velocity that it has", () => {
  const values = framed({}, { limits: [0.5, 0.5] }, { follow: SOFT });
  const { trace } = run(values, path("linear", 3, [0, 0, 0, 0], [4, 24, 0, 0]));
  expectNear(at(trace.velocity, -1), [6, 0, 0], 0.01);
});

test("frames between slow ticks meet the limits as smoothly as the ticks do", () => {
  const values = framed({}, { limits: [0.5, 0.5] }, { timestep: { hz: 30 }, follow: SOFT });
  const played = run(values, path("linear", 3, [0, 0, 0, 0], [4, 24, 0, 0]), 240);
  expect(worstOf(played)).toBeLessThan(1e-9);
  // The gap closes at ln 50 ÷ 0.5 s, so the camera gains at most that share of 6 m/s in a tick.
  expect(joltOf(played).speed).toBeLessThan((6 * Math.log(50)) / 0.5 / 30);
});

test("inside the limits, a camera that moves lags as its spring does, and one that turns goes where it would have", () => {
  const scenario = path("linear", 3, [0, 0, 0, 0], [4, 24, 0, 0]);
  const timestep = PER_FRAME;
  const { x } = placesOf(run(framed({ lens: FLAT }, {}, { timestep }), scenario)).at(-1);
  expectNear(x * 9.6, (2 * 6) / Math.sqrt(64), 1e-6);
  const [turning, plain] = [framed({ mode: "turn" }, {}), { framing: { offset: [0, 2, 5] } }];
  expect(run(turning, scenario).trace.position).toEqual(run(plain, scenario).trace.position);
});

test("a camera that turns trails a circling target by its aim spring's lag", () => {
  const bounds = { keep: "camera", min: [0, 1.3, 0], max: [0, 1.3, 0] };
  const more = { timestep: PER_FRAME, aim: { stiffness: 100 }, framing: { bounds } };
  const target = { kind: "circle", center: [0, 0, 0], radius: 8, speed: 4 };
  const { x, y } = placesOf(run(framed({ mode: "turn" }, {}, more), { duration: 4, target })).at(
    -1,
  );
  const angle = Math.atan(Math.abs(x) * Math.tan(Math.PI / 6) * (16 / 9));
  expectNear([angle, y], [(2 * 0.5) / Math.sqrt(100), 0], 1e-6);
});

test("a camera that turns keeps its horizon level, whatever the player's look does", () => {
  const scenario = path("smooth", 3, [0, 0, 0, 0], [1, 9, 2, 0], [2, -6, 0, -5], [3, 0, 0, 0]);
  scenario.target.keys.forEach((key) => (key.look = { yaw: 70 * key.t, pitch: 15 * (key.t % 2) }));
  const screen = { position: [0.3, -0.2], deadZone: [0.1, 0.1], limits: [0.2, 0.2] };
  const more = { follow: { stiffness: 9 }, aim: { stiffness: 9 }, orbit: {} };
  const { trace } = run(framed({ mode: "turn", offset: [0, 5, 14] }, screen, more), scenario);
  const tilts = framesOf(trace).map((frame) =>
    Math.abs(new Vector3(1, 0, 0).applyQuaternion(rotationAt(trace, frame)).y),
  );
  expect(largest(tilts)).toBeLessThan(1e-9);
});

test.each([0, 0.01, 0.5])(
  "a target that passes %f m from straight below is followed with no flip",
  (x) => {
    const bounds = { keep: "camera", min: [0, 5, 3], max: [0, 5, 3] };
    const screen = { position: [0.2, 0], limits: [0.1, 0.1] };
    const values = framed({ mode: "turn", offset: [0, 5, 3] }, screen, { framing: { bounds } });
    const played = run(values, path("linear", 6, [0, x, 0, 0], [5, x, 0, 15]));
    const { trace } = played;
    expect(worstOf(played)).toBeLessThan(1e-9);
    const turns = framesOf(trace)
      .slice(1)
      .map((frame) => rotationAt(trace, frame).angleTo(rotationAt(trace, frame - 1)));
    expect(largest(turns)).toBeLessThan((10 * Math.PI) / 180);
    expectNear(new Vector3(1, 0, 0).applyQuaternion(rotationAt(trace, -1)).y, 0, 1e-9);
    expect(new Vector3(0, 1, 0).applyQuaternion(rotationAt(trace, -1)).y).toBeGreaterThan(0.9);
  },
);

test("a camera that moves keeps its direction, and backs away from a target that runs at it", () => {
  const screen = { position: [0, 0], deadZone: [0.1, 0.1], limits: [0.7, 0.7] };
  const values = framed({}, screen, { follow: SOFT, collision: {} });
  const played = run(values, path("smooth", 3, [0, 0, 0, 0], [3, 0, 0, 30]));
  const places = placesOf(played);
  // At rest it is 5 m behind and 0.7 m above the centre, and looks down by atan(2/5).
  const depth = (5 * 5 + 0.7 * 2) / Math.hypot(2, 5);
  expectNear(places[0].depth, depth, 1e-9);
  expectNear(Math.min(...places.map((place) => place.depth)), depth / 4, 0.01);
  expect(worstOf(played)).toBeLessThan(1e-9);
  for (const column of played.trace.rotation)
    expect(Math.max(...column) - Math.min(...column)).toBeLessThan(1e-9);
});

test("a target that runs off gets no further than four times its depth at rest", () => {
  const values = framed({ offset: [0, 0, 8] }, {}, { follow: SOFT });
  const { depth } = placesOf(run(values, path("linear", 6, [0, 0, 0, 0], [9, 0, 0, -90]))).at(-1);
  expectNear(depth, 32, 0.01);
});

test.each(["move", "turn"])("a camera with no offset stands 5 m back to %s", (mode) => {
  const played = run(
    framed({ mode, offset: [0, 0, 0] }, {}),
    path("linear", 2, [0, 0, 0, 0], [2, 20, 0, 9]),
  );
  expectNear(at(played.trace.position, 0), [0, 1.3, 5], 1e-9);
  expect(worstOf(played)).toBeLessThan(1e-9);
});

test("an orthographic camera with no offset stays in the target's plane", () => {
  const { trace } = run(framed({ offset: [0, 0, 0], lens: FLAT }, { position: [0.5, 0] }), STILL);
  expectNear(at(trace.position, -1), [3 - 4.8, 1.3, 0], 1e-9);
});

describe("with bounds", () => {
  const WALK = path("linear", 6, [0, 0, 0, 0], [6, 0, 0, -24]);
  const bounds = { keep: "camera", min: [-99, -99, -4], max: [99, 99, 99] };

  test.each([undefined, {}])(
    "they outrank the limits once the camera is at them: collision %o",
    (collision) => {
      const more = { follow: SOFT, collision, framing: { bounds } };
      const played = run(
        framed(
          { offset: [0, 2, 5], lens: { fov: 40 } },
          { limits: [0.2, 0.2] },
          { ...more, framing: { bounds: { ...bounds, min: [-9, -99, -99] } } },
        ),
        path("linear", 4, [0, 0, 0, 0], [4, -20, 0, 0]),
      );
      const { position, rotation } = played.trace;
      const outside = placesOf(played).map(({ x }) => x < -0.2 - 1e-9);
      expect(outside.at(-1)).toBe(true);
      expect(outside.every((isOut, frame) => !isOut || position[0][frame] < -9 + 1e-9)).toBe(true);
      expectNear(rotation[1].at(-1), 0, 1e-9);
    },
  );

  test("a tilted camera that they hold back does not climb to keep the target in", () => {
    const values = framed({ offset: [0, 9, 7] }, { limits: [0.4, 0.4] }, { framing: { bounds } });
    const [, heights, depths] = run(values, WALK).trace.position;
    expectNear(depths.at(-1), -4, 1e-9);
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(0.02);
  });
});

test("on no frame of any rig is the centre past its limits, unless bounds hold the camera back", () => {
  const FAR_BOUNDS = { keep: "camera", min: [-900, -900, -900], max: [900, 900, 900] };
  let [frames, atLimits] = [0, 0];
  const check = (rig, mode, softness, scenario, pacing, fps) => {
    const screen = { ...(rig.framing.screen ?? { limits: [0.5, 0.4] }), mode };
    const turns = mode === "turn" && rig.lens.projection === "perspective";
    const bounds = rig.framing.bounds && (turns ? rig.framing.bounds : FAR_BOUNDS);
    const follow = { ...rig.follow, stiffness: rig.follow.stiffness.map((k) => k * softness) };
    const values = { ...rig, follow, framing: { ...rig.framing, screen, bounds } };
    const played = run(values, { ...scenario, pacing }, fps);
    const nearest = 0.6 * Math.min(1, rig.framing.targetHeight / 1.7);
    // A camera that is too close to the centre to show it does not turn to it.
    const past = placesOf(played)
      .filter(({ distance }) => distance >= nearest || rig.lens.projection === "orthographic")
      .map((place) => pastLimits(place, played.camera.framing.screen));
    expect(largest(past)).toBeLessThan(1e-7);
    frames += past.length;
    atLimits += past.filter((each) => each > -1e-3).length;
  };
  const inputs = [anyRig, fc.constantFrom("move", "turn"), fc.constantFrom(1, 1e-4), anyScenario];
  fc.assert(fc.property(...inputs, anyPacing, evenly(20, 150), check), { numRuns: 120 });
  expect(atLimits / frames).toBeGreaterThan(0.05);
});

describe("a change of preset in mid-motion", () => {
  const TIGHT = { position: [-0.5, 0.3], limits: [0.05, 0.05] };
  const follow = { stiffness: 9 };
  const PRESETS = {
    plain: { follow, framing: { offset: [0, 2, 5] } },
    aiming: { follow, aim: {}, framing: { offset: [0, 2, 5] } },
    moving: framed({}, { deadZone: [0.2, 0.2] }, { follow }),
    "moving tightly": framed({ offset: [2, 4, 3] }, TIGHT, { follow, collision: {} }),
    turning: framed({ mode: "turn" }, { deadZone: [0.2, 0.2] }, { follow }),
    "turning tightly": framed({ mode: "turn", offset: [0, 9, 1] }, TIGHT, { follow }),
  };
  const names = Object.keys(PRESETS);
  const changes = names
    .flatMap((from) => names.map((to) => [from, to]))
    .filter(([from, to]) => from !== to && [from, to].some((name) => PRESETS[name].framing.screen));

  test.each(changes)("from %s to %s makes no jump, and ends as the new one would", (from, to) => {
    const [before, after] = [from, to].map((name) => flatPreset(presetWith(PRESETS[name])));
    const camera = new CameraRig(before);
    const input = new RigInput();
    const poses = Array.from({ length: 1500 }, (_, frame) => {
      if (frame === 301) camera.setPreset(after);
      input.position.set(frame / 80, 0, 0);
      const { position, rotation } = camera.update(input, 1 / 240);
      return [new Vector3().copy(position), new Quaternion(...Object.values(rotation))];
    });
    const steps = poses.slice(298, 400).map(([position, rotation], frame) => {
      const [lastPosition, lastRotation] = poses[297 + frame];
      return [position.distanceTo(lastPosition), rotation.angleTo(lastRotation)];
    });
    // It has metres and up to a quarter turn to go, and springs gather speed by less than this.
    steps.slice(1).forEach(([metres, radians], frame) => {
      expect(Math.abs(metres - steps[frame][0])).toBeLessThan(0.015);
      expect(Math.abs(radians - steps[frame][1])).toBeLessThan(0.02);
    });
    const { screen } = presetWith(PRESETS[to]).framing;
    const pose = poses.at(-1).flatMap((part) => part.toArray());
    const place = drawnAt([input.position.x, 1.3, 0], pose, { fov: Math.PI / 3, aspect: 16 / 9 });
    if (screen) expect(pastLimits(place, screen)).toBeLessThan(1e-9);
  });
});
