import { block } from "../../presets/scenarios/stages";
import { createPreset } from "../../presets/schema/preset";
import { flatPreset } from "../../sim-worker/export/flat-preset";
import { RigInput } from "../../sim-worker/kernel/rig/io";
import { sweepOf } from "../../sim-worker/level/level";

const NEAR = { offset: [0, 2, 3] };
const FAR = { offset: [0, 2, 6] };
const BOX = { min: [-40, -9, -9], max: [1, 9, 9] };
const AVOIDS = { avoid: { fadeDistance: 4 } };
const WALL = sweepOf([block([0, -5, 3], [60, 20, 1])]);

/** What changes, the preset before and the preset after. Unless it is eased, each makes the camera jump. */
export const PRESET_CHANGES = [
  ["an offset, with a maximum lag", { framing: FAR }, { framing: NEAR, follow: { maxLag: 0.5 } }],
  ["a maximum lag", { follow: { stiffness: 4 } }, { follow: { stiffness: 4, maxLag: 0.2 } }],
  ["bounds on the camera", {}, { framing: { bounds: { keep: "camera", ...BOX } } }],
  [
    "a lens, with bounds on the view",
    { framing: { offset: [0, 0, 6], bounds: { ...BOX, max: [8, 9, 9] } }, lens: { fov: 30 } },
    { framing: { offset: [0, 0, 6], bounds: { ...BOX, max: [8, 9, 9] } }, lens: { fov: 70 } },
  ],
  [
    "a dead zone",
    { framing: { deadZone: { min: [-3, -1, -1], max: [3, 1, 1] } } },
    { follow: { maxLag: 0.3, feedForward: 1 } },
  ],
  [
    "a look-ahead",
    { follow: { maxLag: 0.3 } },
    { follow: { maxLag: 0.3 }, framing: { lookAhead: { time: 1, smoothing: 0 } } },
  ],
  ["a rigid law", { framing: FAR }, { framing: NEAR, follow: { law: "lerp", factor: 1 } }],
  ["the end of an orbit", { framing: NEAR, orbit: {} }, { framing: NEAR, follow: { maxLag: 0.5 } }],
  ["a tick", { timestep: { hz: 2 } }, { timestep: { mode: "frame" } }],
  ["the end of collision", { framing: FAR, collision: {} }, { framing: FAR }],
  ["the start of collision", { framing: FAR }, { framing: FAR, collision: {} }],
  ["the end of avoiding walls", { framing: FAR, collision: AVOIDS }, { framing: FAR }],
  [
    "a boom, against a wall",
    { framing: { offset: [0, 2, 1] }, collision: {} },
    { framing: { offset: [0, 2, -3] }, collision: {} },
  ],
].map(([name, before, after]) => [name, createPreset(before), createPreset(after)]);

/** Metres a second along X. */
export const WALK = 3;

/** Frames before the change, at 60 fps. Half a second is recorded after it. */
const LEAD_IN = 89;

/** A walk past a wall. It records the last pose before the change, and each one after. */
export function recordChange(recorder, next) {
  const input = new RigInput();
  input.lookYaw = 1;
  recorder.newRig(WALL);
  for (let frame = 0; frame <= LEAD_IN + 30; frame++) {
    input.position.set((WALK * frame) / 60, 0, 0);
    const pose = recorder.update(input, 1 / 60);
    if (frame >= LEAD_IN) recorder.expect(pose);
    if (frame === LEAD_IN) recorder.setPreset(flatPreset(next));
  }
}
