import { builtInScenario } from "../../presets/built-in-scenarios";
import { LIBRARY } from "../../presets/library";
import { jobs } from "../../sim-worker/protocol/jobs";
import { withWorkbench } from "./browser";
import { bytesHeldBy, report, tenTimes, timeTasks } from "./measure";
import { longestTaskWhileDragging, sliderResponse } from "./slider";

/** In the open, where the cost is that of the rates and not of sweeps. */
function lasting(duration) {
  return {
    ...LIBRARY[0],
    level: undefined,
    scenarios: [{ ...builtInScenario("circle"), duration }],
  };
}

function view(duration) {
  const preset = lasting(duration);
  return jobs.frameRates({
    preset,
    scenario: preset.scenarios[0],
    rates: [30, 60, 144],
    axis: null,
  });
}

export async function frameRates() {
  const time = timeTasks({ minute: tenTimes(() => view(60)), tenMinutes: () => view(600) });
  time.minute /= 10;
  const times = `${time.tenMinutes.toFixed(1)} ms against ${time.minute.toFixed(1)} ms`;
  report(
    "Frame rates: time for 600 s ÷ 60 s",
    time.tenMinutes / time.minute,
    { atMost: 12 },
    times,
  );
  const [small, large] = [await bytesHeldBy(() => view(60)), await bytesHeldBy(() => view(600))];
  const sizes = `${(large / 2 ** 20).toFixed(1)} MiB against ${(small / 2 ** 20).toFixed(1)} MiB`;
  report("Frame rates: memory for 600 s ÷ 60 s", large / small, { atMost: 12 }, sizes);

  const { rates } = view(60);
  const lanes = ["error", "onScreen", "spread"].map((name) =>
    rates.filter((rate) => rate[name]).map((rate) => [rate.trace.t, rate[name]]),
  );
  const name = "Stiffness";
  await withWorkbench(lasting(60), async (page, browser) => {
    await page.getByRole("tab", { name: "Frame rates" }).click();
    await sliderResponse("Frame rates, 60 s: slider to painted traces", {
      page,
      browser,
      name,
      lanes,
    });
  });
  const dragLongRun = async (page) => {
    await page.getByRole("tab", { name: "Frame rates" }).click();
    await longestTaskWhileDragging("Frame rates, 600 s, no 3D view", page, name);
  };
  // With no GPU the UI thread waits for each 3D frame, however long the scenario is.
  await withWorkbench(lasting(600), dragLongRun, { webgl: false });
}
