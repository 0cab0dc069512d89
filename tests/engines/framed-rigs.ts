import { createPreset } from "../../presets/schema/preset";
import { scenarioSchema } from "../../presets/schema/scenario";
import { RigInput } from "../../sim-worker/kernel/rig/io";

const room = (from, to) => ({ min: [from, -20, -40], max: [to, 30, 40] });
const moveTo = (t, from, to) => ({ t, kind: "bounds", ...room(from, to) });

/** Slides that end, that are sent on, that meet a shift of the origin, and that a cut ends. */
export const ROOMS = scenarioSchema.parse({
  name: "rooms",
  duration: 4,
  target: {
    kind: "keys",
    interpolation: "smooth",
    keys: [
      { t: 0, position: [0, 0, 0] },
      { t: 1.5, position: [14, 0, -3], leap: 2 },
      { t: 2.5, position: [30, 0, 9] },
      { t: 4, position: [22, 0, 0] },
    ],
  },
  pacing: { noise: 0.4, zeroFrames: 0.03 },
  events: [
    moveTo(0.5, 6, 40),
    moveTo(1.4, 20, 50),
    moveTo(1.6, -30, 18),
    { t: 1.7, kind: "origin-shift", by: [16, -2, 8] },
    moveTo(2.3, 25, 60),
    { t: 2.5, kind: "cut", velocity: "keep" },
    moveTo(3, -10, 20),
    { t: 3, kind: "teleport" },
    moveTo(3.3, 24, 70),
  ],
});

/** A run across a screen that is turned upright, and then has no width for a while. */
export function recordResizes(recorder) {
  const input = new RigInput();
  recorder.newRig(null);
  for (const aspect of [2, 0.5, 0, 1]) {
    input.aspect = aspect;
    for (let frame = 0; frame < 5; frame++) {
      input.position.x += 0.4;
      recorder.expect(recorder.update(input, 0.021));
    }
  }
}

const screen = { position: [-0.2, 0.1], deadZone: [0.1, 0.05], limits: [0.3, 0.2] };
const turning = { ...screen, mode: "turn" };
const bounds = { ...room(-20, 8), slideTime: 0.6 };
const flat = { projection: "orthographic" };
const slow = { stiffness: 3 };

/** Each way to frame on screen, on springs so soft that the limits act, and a slide with none. */
export const FRAMED_RIGS = Object.entries({
  "sliding alone": { framing: { offset: [0, 2, 6], bounds: { ...bounds, keep: "camera" } } },
  "framing by moving": { framing: { offset: [1, 2, 6], screen, bounds }, orbit: {} },
  "framing by moving, past walls": { framing: { offset: [0, 2, 6], screen }, collision: {} },
  "framing with no offset": { framing: { screen, targetHeight: 0.9 }, timestep: { mode: "frame" } },
  "framing in 2D": { framing: { offset: [0, 0, 9], screen, bounds }, lens: flat },
  "framing in 2D, past walls": {
    framing: { offset: [3, 4, 6], screen },
    lens: flat,
    collision: {},
  },
  "framing by turning": { framing: { offset: [0, 3, 6], screen: turning, bounds }, orbit: {} },
  "framing by turning, round walls": {
    framing: { offset: [0, 2, 6], screen: turning },
    collision: { avoid: {} },
  },
  "framing by turning slowly": { framing: { screen: turning }, aim: slow, collision: {} },
  "framing by turning, top-down": { framing: { offset: [0, 9, 1], screen: turning }, aim: slow },
}).map(([name, values]) => createPreset({ name, follow: slow, ...values }));
