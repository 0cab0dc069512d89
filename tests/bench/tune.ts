import { LIBRARY } from "../../presets/library";
import { jobs } from "../../sim-worker/protocol/jobs";
import { withWorkbench } from "./browser";
import { sliderResponse } from "./slider";

export function tune() {
  const [preset] = LIBRARY;
  const { plot } = jobs.tune({ preset, scenario: preset.scenarios[0], axis: null });
  const lanes = [
    [plot.target, plot.position],
    [plot.velocity],
    [plot.acceleration],
    [plot.error],
  ].map((lines) => lines.map((values) => [plot.t, values]));
  return withWorkbench(preset, (page, browser) =>
    sliderResponse("Tune: slider to painted traces", { page, browser, name: "Stiffness", lanes }),
  );
}
