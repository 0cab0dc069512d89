import { subjectOf } from "../../presets/cameras";
import { pictureOf } from "../../sim-worker/measure/picture/picture";
import { runScenario } from "../../sim-worker/scenario/run";
import { presetWith } from "./rigs";

/** A camera behind and above a person, and a side view that is 20 m wide and 11.25 m high. */
export const BEHIND = { offset: [0, 2.5, 6], aimOffset: [0, 1.3, 0] };
export const SIDE = { offset: [0, 0, 14] };
export const FLAT = { projection: "orthographic", pixelsPerMetre: 96 };

/** A camera that is wherever its target is, on every frame. */
export const RIGID = { timestep: { mode: "frame" }, follow: { law: "lerp", factor: 1 } };

export const box = (center, size) => ({ kind: "box", center, size });

/** A scenario of linear keys, each as [seconds, x, y, z, any other fields]. */
export function path(duration, ...list) {
  const keys = list.map(([t, x = 0, y = 0, z = 0, more]) => ({ t, position: [x, y, z], ...more }));
  return { duration, target: { kind: "keys", keys } };
}

/** A scenario that follows a log of `sample(t)`, which gives any of a recording's columns. */
export function logged(duration, hz, sample) {
  const t = Array.from({ length: duration * hz + 1 }, (_, at) => at / hz);
  const rows = t.map((time) => ({ x: 0, y: 0, z: 0, ...sample(time) }));
  const columns = Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]);
  return { duration, target: { kind: "recording", t, ...Object.fromEntries(columns) } };
}

export function see(values, scenario, fps = 60) {
  const preset = presetWith(values, scenario);
  const run = runScenario(subjectOf(preset), preset.scenarios[0], { fps });
  return { ...pictureOf(run, preset), run };
}
