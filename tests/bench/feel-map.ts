import { jobs } from "../../sim-worker/protocol/jobs";
import { exactCoefficients } from "../../sim-worker/kernel/spring/exact";
import { StepCoefficients } from "../../sim-worker/kernel/spring/step-coefficients";
import {
  DAMPING_RANGE,
  MAP_SIZE,
  STIFFNESS_RANGE,
  valueAtCell,
} from "../../sim-worker/studies/feel-map/map-axes";
import { PER_FRAME, presetWith, step } from "../support/rigs";
import { withWorkbench } from "./browser";
import { mustAgree, report, timeTasks } from "./measure";

const FRAMES = 600;
const DT = 1 / 60;
const MOTION = { targetSampling: "linear", feedForward: 0 };
const TARGET = Float64Array.from({ length: 3 * FRAMES }, (_, at) => (at % 3 === 0 ? 10 : 0));

/** One spring on three axes, with settling, overshoot, lag and peak acceleration, and nothing else. */
function bareCell(out, cell, k) {
  const [a, b, c, d] = [k.moveByGap, k.moveByVelocity, k.velocityByGap, k.velocityByVelocity];
  let x = 0, y = 0, z = 0, vx = 0, vy = 0, vz = 0; // prettier-ignore
  let outside = 0, past = 0, lag = 100, jolt = 0; // prettier-ignore
  for (let frame = 0; frame < FRAMES; frame++) {
    const tx = TARGET[3 * frame], ty = TARGET[3 * frame + 1], tz = TARGET[3 * frame + 2]; // prettier-ignore
    const wx = c * (tx - x) + d * vx, wy = c * (ty - y) + d * vy, wz = c * (tz - z) + d * vz; // prettier-ignore
    x += a * (tx - x) + b * vx;
    y += a * (ty - y) + b * vy;
    z += a * (tz - z) + b * vz;
    const change = (wx - vx) * (wx - vx) + (wy - vy) * (wy - vy) + (wz - vz) * (wz - vz);
    const gap = (x - tx) * (x - tx) + (y - ty) * (y - ty) + (z - tz) * (z - tz);
    vx = wx;
    vy = wy;
    vz = wz;
    if (change > jolt) jolt = change;
    if (gap > lag) lag = gap;
    if (gap > 0.04) outside = frame + 1;
    if (x - tx > past) past = x - tx;
  }
  out.settleTime[cell] = outside < FRAMES ? (outside + 1) * DT : Infinity;
  out.overshoot[cell] = past / 10;
  out.lag[cell] = Math.sqrt(lag);
  out.peakAcceleration[cell] = Math.sqrt(jolt) / DT;
}

function bareMap() {
  const names = ["settleTime", "overshoot", "lag", "peakAcceleration"];
  const out = Object.fromEntries(names.map((name) => [name, new Float32Array(MAP_SIZE ** 2)]));
  const [stiffnesses, ratios] = [STIFFNESS_RANGE, DAMPING_RANGE].map((range) =>
    Array.from({ length: MAP_SIZE }, (_, at) => valueAtCell(range, at)),
  );
  const k = new StepCoefficients();
  for (let cell = 0; cell < MAP_SIZE ** 2; cell++) {
    const spring = {
      stiffness: stiffnesses[cell % MAP_SIZE],
      dampingRatio: ratios[Math.floor(cell / MAP_SIZE)],
    };
    exactCoefficients(k, spring, MOTION, DT);
    bareCell(out, cell, k);
  }
  return out;
}

/** Milliseconds: the longest UI task while a map fills, and from a click on Cancel to its end. */
async function inThePage(page) {
  const map = page.getByRole("region", { name: "Feel map" });
  await page.getByRole("button", { name: "Feel map" }).click();
  await map.locator("canvas").waitFor();
  await map.and(page.locator("[aria-busy=false]")).waitFor();
  return page.evaluate(async () => {
    const region = document.querySelector("section[aria-label='Feel map']");
    const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
    const until = async (holds) => {
      while (!holds()) await frame();
    };
    const button = (text) =>
      [...region.querySelectorAll("button")].find((each) => each.textContent.trim() === text);
    const isBusy = () => region.ariaBusy === "true";

    const slider = document.querySelector("input[type=range]");
    slider.stepUp(20);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await until(() => isBusy() && region.querySelector("progress").value > 0);
    let ended = NaN;
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      terminate.call(this);
      ended = performance.now();
    };
    const clicked = performance.now();
    button("Cancel").click();
    await until(() => !isBusy());
    await frame();
    const cancel = Math.max(ended, performance.now()) - clicked;

    // A timer that cannot fire measures the task that holds it up.
    let [longest, last] = [0, performance.now()];
    const timer = setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    });
    button("Start again").click();
    await until(isBusy);
    await until(() => !isBusy());
    await frame();
    clearInterval(timer);
    return { longest, cancel };
  });
}

export async function map() {
  const preset = presetWith({ timestep: PER_FRAME }, { name: "step", ...step(10) });
  const request = { preset, scenario: preset.scenarios[0] };
  const [ours, theirs] = [jobs.feelMap(request).figures, bareMap()];
  const total = (values) => values.filter(Number.isFinite).reduce((sum, value) => sum + value);
  for (const name of Object.keys(theirs))
    mustAgree(name, total(ours[name]) / total(theirs[name]), 1, 1e-3);
  const times = timeTasks({ ours: () => jobs.feelMap(request), bare: bareMap }, { iterations: 1 });
  const detail = `${times.ours.toFixed(0)} ms against ${times.bare.toFixed(0)} ms`;
  report("Feel map ÷ bare loop", times.ours / times.bare, { atMost: 2 }, detail);

  await withWorkbench({ ...preset, goals: { settleTime: 0.8 } }, async (page) => {
    const { longest, cancel } = await inThePage(page);
    const once = { atMost: 1 };
    report("Feel map: longest UI task ÷ 50 ms", longest / 50, once, `${longest.toFixed(0)} ms`);
    report("Feel map: Cancel ÷ 100 ms", cancel / 100, once, `${cancel.toFixed(0)} ms`);
  });
}
