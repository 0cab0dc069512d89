import { damp3 } from "maath/easing";
import { Vector3 } from "three";
import { cameraOf } from "../../presets/cameras";
import { createPreset } from "../../presets/schema/preset";
import { Follower } from "../../sim-worker/kernel/rig/follower";
import { Angle } from "../../sim-worker/kernel/angle";
import { Vec3 } from "../../sim-worker/kernel/vec3";
import { axisStep } from "../../sim-worker/measure/stability";
import { rigSettings } from "../../sim-worker/scenario/camera-settings";
import { mustAgree, report, timeTasks } from "./measure";

const STEPS = 20_000;
const DT = 1 / 60;
const goals = Float64Array.from({ length: 3 * STEPS }, (_, i) => 5 * Math.sin(i / 150 + (i % 3)));
const preset = createPreset();

/** Apart from its set-up, which would otherwise take some of V8's budget for inlining. */
function follow(follower, axes, steps) {
  const goal = new Vec3();
  for (let i = 0; i < 3 * steps; i += 3) {
    follower.advance(goal.set(goals[i], goals[i + 1], goals[i + 2]), DT, axes);
  }
}

function ours(steps = STEPS) {
  const follower = new Follower(new Vec3(), new Vec3());
  follower.configure(rigSettings(cameraOf(preset)).follow, false);
  follow(follower, new Angle(), steps);
  return follower.position.x;
}

/** The same arithmetic, unrolled, with its coefficients in locals and its state in a typed array. */
function bareLoop() {
  const k = Float64Array.from(Object.values(axisStep(preset.follow, 0, DT)));
  const a = k[0],
    b = k[1],
    c = k[2],
    d = k[3],
    e = k[4],
    f = k[5];
  const s = new Float64Array(9);
  for (let i = 0; i < goals.length; i += 3) {
    const gx = goals[i] - s[0],
      gy = goals[i + 1] - s[1],
      gz = goals[i + 2] - s[2];
    const tx = goals[i] - s[6],
      ty = goals[i + 1] - s[7],
      tz = goals[i + 2] - s[8];
    s[0] += a * gx + b * s[3] + c * tx;
    s[1] += a * gy + b * s[4] + c * ty;
    s[2] += a * gz + b * s[5] + c * tz;
    s[3] = d * gx + e * s[3] + f * tx;
    s[4] = d * gy + e * s[4] + f * ty;
    s[5] = d * gz + e * s[5] + f * tz;
    s[6] = goals[i];
    s[7] = goals[i + 1];
    s[8] = goals[i + 2];
  }
  return s[0];
}

function maath() {
  const [position, goal] = [new Vector3(), new Vector3()];
  for (let i = 0; i < goals.length; i += 3) {
    damp3(position, goal.set(goals[i], goals[i + 1], goals[i + 2]), 0.25, DT);
  }
  return position.x;
}

export function spring(when = "") {
  // Short runs first. V8 can otherwise compile the loop in mid-run, and keep that slower code.
  for (let run = 0; run < 2000; run++) ours(10);
  mustAgree("The bare loop", ours(), bareLoop(), 0);
  mustAgree("maath", ours(), maath(), 0.1);
  const time = timeTasks({ ours, bareLoop, maath });
  const each = (name) => `${((time[name] * 1e6) / STEPS).toFixed(1)} ns`;
  report(
    `3D spring step ÷ bare loop${when}`,
    time.ours / time.bareLoop,
    { atMost: 2 },
    `${each("ours")} against ${each("bareLoop")}`,
  );
  report(
    `maath damp3 ÷ 3D spring step${when}`,
    time.maath / time.ours,
    { atLeast: 20 },
    `${each("maath")} against ${each("ours")}`,
  );
}
