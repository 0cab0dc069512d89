import { subjectOf } from "../../presets/cameras";
import { LIBRARY } from "../../presets/library";
import { distinctAxes, runStandardStep } from "../../sim-worker/measure/feel";
import { jobs } from "../../sim-worker/protocol/jobs";
import { runScenario } from "../../sim-worker/scenario/run";
import { followAt, spotsOf } from "../../sim-worker/studies/feel-map/map-axes";
import { withWorkbench } from "./browser";
import { report, timeTasks } from "./measure";

/** The runs that the cells need, with nothing measured. */
function bareRuns(preset, spots) {
  for (const spot of spots) {
    const subject = subjectOf({ ...preset, follow: followAt(preset.follow, spot) });
    runScenario(subject, preset.scenarios[0]);
    for (const axis of distinctAxes(subject.camera.follow)) runStandardStep(subject.camera, axis);
  }
}

/** It runs in the page, and gives milliseconds. */
async function openAndStop() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const text = () => document.querySelector("section[aria-label='Feel map']")?.textContent ?? "";
  const click = (name) => {
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((each) => each.textContent.trim().startsWith(name)).click();
    return performance.now();
  };
  const until = async (words) => {
    while (!words.test(text())) await frame();
    await frame();
    return performance.now();
  };

  const opened = click("Feel map");
  const first = (await until(/\d settings/)) - opened;
  const coarse = await until(/15 × 15 settings/);
  // A timer that cannot fire measures the task that holds it up.
  let [longest, last] = [0, performance.now()];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  const fine = (await until(/45 × 45 settings/)) - coarse;
  if (/Refine to/.test(text())) click("Refine to");
  await until(/Stop/);
  const stopped = click("Stop");
  const stop = (await until(/Refine to/)) - stopped;
  clearInterval(timer);
  return { first, fine, stop, longest, cores: navigator.hardwareConcurrency };
}

export async function map() {
  const [preset] = LIBRARY;
  const spots = spotsOf(15);
  const request = { preset, scenario: preset.scenarios[0], spots };
  const few = spotsOf(5);
  const ours = () => jobs.feelMap({ ...request, spots: few, isSketch: true });
  const times = timeTasks({ ours, bare: () => bareRuns(preset, few) }, { iterations: 1 });
  const start = performance.now();
  jobs.feelMap(request);
  const cell = (performance.now() - start) / spots.length;
  const detail = `${(times.ours / few.length).toFixed(2)} ms a cell, or ${cell.toFixed(2)} with the goals judged`;
  report(
    "Feel map: a cell's figures ÷ its bare runs",
    times.ours / times.bare,
    { atMost: 2 },
    detail,
  );

  await withWorkbench(preset, async (page) => {
    const { first, fine, stop, longest, cores } = await page.evaluate(openAndStop);
    const inTime = (label, ms, allowed, atMost = 1) =>
      report(`Feel map: ${label}`, ms / allowed, { atMost }, `${ms.toFixed(0)} ms`);
    inTime("first picture ÷ 1 s", first, 1000);
    const shared = ((45 ** 2 - 15 ** 2) * cell) / cores;
    inTime(`45 × 45 in the page ÷ its cells shared by ${cores} cores`, fine, shared, 2);
    inTime("longest UI task ÷ 50 ms", longest, 50);
    inTime("Stop ÷ 100 ms", stop, 100);
  });
}
