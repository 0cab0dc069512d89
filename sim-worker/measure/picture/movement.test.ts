import * as THREE from "three";
import { describe, expect, test } from "vitest";
import { builtInScenario } from "../../../presets/built-in-scenarios";
import { expectNear } from "../../../tests/support/near";
import { BEHIND, FLAT, logged, path, RIGID, see, SIDE } from "../../../tests/support/pictures";
import { PER_FRAME } from "../../../tests/support/rigs";
import { seededRandom } from "../../kernel/random";
import { movementOf } from "./movement";

const look = (yaw, pitch = 0) => ({ look: { yaw, pitch } });
const anyFrame = (pop) => ({ ...pop, frame: expect.any(Number) });
const STIFF = { timestep: PER_FRAME, follow: { stiffness: 400 } };

describe("the real camera", () => {
  test.each([{}, { zeroFrames: 0.3 }])("orbits at ωr, ω²r and ω, on frames of %o", (pacing) => {
    const scenario = { ...path(2, [0, 0, 0, 0, look(0)], [2, 0, 0, 0, look(180)]), pacing };
    const { shot, speed } = see({ orbit: {}, framing: BEHIND }, scenario, 240);
    const rate = Math.PI / 2;
    expectNear(
      [shot.peakSpeed, speed.at(-1), shot.peakAcceleration, shot.peakTurnRate, shot.peakRoll],
      [6 * rate, 6 * rate, 6 * rate ** 2, 90, 0],
      1e-3,
    );
  });

  test.each(["respawn", "portal", "pause"])("has no speed or tug from a %s", (name) => {
    const { shot } = see({ framing: BEHIND }, builtInScenario(name));
    // A critical spring takes up a speed V with at most Vω/e, and ω is 8.
    expect(shot.peakSpeed).toBeLessThan(6.001);
    expectNear(shot.peakAcceleration, (6 * 8) / Math.E, 0.2);
  });

  const moving = (change) => {
    const { run } = see({ framing: BEHIND }, path(1, [0]));
    run.trace.t.forEach((time, frame) => change(run.trace, time, frame));
    return movementOf(run, () => new Float64Array(run.trace.t.length));
  };

  test("rolls by three.js's angle about its line of sight, whatever its yaw and pitch", () => {
    const { roll } = moving(({ rotation }, time, frame) => {
      const angles = new THREE.Euler(1.2 - 2.4 * time, 5 * time, 6 * time - 3, "YXZ");
      const parts = new THREE.Quaternion().setFromEuler(angles).toArray();
      parts.forEach((part, axis) => (rotation[axis][frame] = part));
    });
    const wanted = roll.map((_, frame) => THREE.MathUtils.radToDeg(frame / 10 - 3));
    expectNear(roll, wanted, 1e-9);
  });

  test("has no horizon to tip if it looks down from above", () => {
    const rig = { follow: { stiffness: 9 }, aim: {}, framing: { offset: [0, 14, 1] } };
    expect(see(rig, path(4, [0], [3, 0, 0, 24])).shot.peakRoll).toBe(0);
  });

  test.each([
    ["fov", (time) => 2 * Math.atan(Math.exp(-0.3 * time)), 30],
    ["viewHeight", (time) => 10 * Math.exp(0.2 * time), -20],
  ])("zooms by the percent a second that its %s magnifies", (name, lens, percent) => {
    const { zoomRate } = moving((trace, time, frame) => (trace[name][frame] = lens(time)));
    expectNear(zoomRate.slice(1), Array(60).fill(percent), 1e-9);
  });
});

describe.each([30, 60, 144])("at %d fps", (fps) => {
  /** New bounds that move a standing camera by `metres`. */
  const shove = (t, metres) => ({ t, kind: "bounds", min: [metres, -99, -99], max: [99, 99, 99] });
  const bounds = { keep: "camera", min: [-99, -99, -99], max: [99, 99, 99] };
  const shoved = (events, more = {}, goals = {}) =>
    see({ framing: { ...BEHIND, bounds }, goals }, { ...path(3, [0]), events, ...more }, fps).pops;

  test("a jump is one pop, of its own size, if it is over 25 cm", () => {
    expect(shoved([shove(1, 0.24)])).toEqual([]);
    const pops = shoved([shove(1, 0.26), shove(2, 3.26)]);
    expect(pops.map(({ isJump }) => isJump)).toEqual([true, true]);
    expectNear(
      pops.flatMap(({ distance, change }) => [distance, change / 60]),
      [0.26, 0.26, 3, 3],
      0.02,
    );
    expectNear([pops[0].time, pops[1].time], [1, 2], 1.01 / 144);
  });

  test("frames of no length neither add a pop nor hide one", () => {
    const pacing = { zeroFrames: 0.5 };
    expect(shoved([shove(1, 2)], { pacing })).toEqual(shoved([shove(1, 2)]).map(anyFrame));
  });

  test("the goals say how large a pop is", () => {
    const counts = [59, 61].map((popSpeed) => shoved([shove(1, 1)], {}, { popSpeed }).length);
    expect(counts).toEqual([1, 0]);
  });

  test.each([
    [14, 0],
    [20, 1],
  ])("a dead start at %d m/s is %d pops, and no jump", (speed, count) => {
    // The target has been running for half a second when it meets the dead zone's edge.
    const framing = { ...SIDE, deadZone: { min: [0, 0, 0], max: [speed / 2, 0, 0] } };
    const { pops } = see({ ...RIGID, framing }, path(2, [0], [3, 3 * speed]), fps);
    expect(pops).toMatchObject(Array(count).fill({ change: expect.closeTo(speed), isJump: false }));
  });

  test.each([
    [800, false],
    [1000, true],
  ])("a smooth pull of %d m/s² is judged by what it adds in 1/60 s", (pull, pops) => {
    // The target stands and turns, so only the heading pulls the camera, round a circle of 100 m.
    const rate = THREE.MathUtils.radToDeg(Math.sqrt(pull / 100));
    const scenario = logged(12, 10, (t) => ({ yaw: rate * (t - 1 + Math.exp(-t)) }));
    const rig = { heading: { stiffness: 4 }, framing: { offset: [0, 0, 100] } };
    expect(see({ ...rig, timestep: PER_FRAME }, scenario, fps).pops.length > 0).toBe(pops);
  });

  const FAR = path(3, [0], [1, 6], [1, 60], [3, 72]);
  const flick = (...looks) => path(3, ...looks.map(([t, ...to]) => [t, 0, 0, 0, look(...to)]));
  const pause = [0, 1].map((scale) => ({ t: 1 + scale / 2, kind: "time-scale", scale }));

  test.each([
    ["a pause at 40 m/s", { ...path(3, [0], [3, 120]), events: pause }],
    ["a teleport", { ...FAR, events: [{ t: 1, kind: "teleport" }] }],
    ["a cut", { ...FAR, events: [{ t: 1, kind: "cut", velocity: "reset" }] }],
    ["a portal", builtInScenario("portal")],
    ["a jump of the target", FAR],
    ["that jump, on a physics clock", { ...FAR, targetClock: { hz: 50, interpolate: true } }],
    ["a respawn in a log", logged(3, 30, (t) => ({ x: 6 * t + (t > 1 ? 300 : 0) }))],
    ["a crash from 60 m/s", path(3, [0], [2, 120])],
    ["a flick of the look", flick([1, 0], [1.05, 170])],
    ["a flick that the pitch limit stops", flick([1, 0, 0], [1.3, 0, -120])],
    ["a hitch", { ...path(3, [0], [3, 120]), pacing: { hitchLength: 0.2, noise: 0.5 } }],
  ])("%s is no pop", (_, scenario) => {
    for (const rig of [{}, STIFF, { follow: { stiffness: 1e5 }, timestep: { hz: 50 } }])
      expect(see({ ...rig, orbit: {}, framing: BEHIND }, scenario, fps).pops).toEqual([]);
  });
});

describe("the view swings back", () => {
  const rebound = (values, scenario) => see({ lens: FLAT, ...values }, scenario, 240).rebound;
  const RUN = path(8, [0], [4, 0, 40]);

  test("by V ÷ eω, 1 ÷ ω after the stop, with full feed-forward", () => {
    const found = rebound({ ...STIFF, follow: { stiffness: 16, feedForward: 1 } }, RUN);
    const swing = 10 / (4 * Math.E);
    expectNear(
      [found.distance, found.past, found.stoppedAt, found.time],
      [swing, swing, 4, 4.25],
      0.01,
    );
  });

  test("by its whole lead, if it has no lag, and in a noisy log too", () => {
    const random = seededRandom(1);
    const log = logged(8, 60, (t) => ({ z: -10 * Math.min(t, 4) + 0.004 * random() }));
    const rig = { ...RIGID, framing: { ...SIDE, lookAhead: { time: 0.3 } } };
    for (const scenario of [RUN, log]) expectNear(rebound(rig, scenario).distance, 3, 0.06);
  });

  test("by nothing behind a critical spring, even one that comes from the far side", () => {
    expect(rebound({}, RUN).distance).toBeLessThan(1e-9);
    const doublesBack = path(6, [0], [0.1, -30], [0.6, -25]);
    expect(rebound({ follow: { stiffness: 2 } }, doublesBack).distance).toBe(0);
  });

  test.each([
    ["never stops", path(3, [0], [4, 40])],
    ["only jumps", builtInScenario("step")],
    [
      "is only paused",
      { ...path(3, [0], [4, 40]), events: [{ t: 1, kind: "time-scale", scale: 0 }] },
    ],
  ])("by no figure if the target %s", (_, scenario) => {
    expect(rebound({ follow: { dampingRatio: 0.3 } }, scenario)).toBeNull();
  });
});
