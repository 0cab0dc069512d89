import { LIBRARY } from "../../presets/library";
import { jobs } from "../../sim-worker/protocol/jobs";
import { withWorkbench } from "./browser";
import { sliderResponse } from "./slider";

export function tune() {
  const [preset] = LIBRARY;
  const { plot, picture } = jobs.tune({ preset, scenario: preset.scenarios[0], axis: null });
  const groups = {
    "Followed point": [
      [plot.target, plot.position],
      [plot.velocity],
      [plot.acceleration],
      [plot.error],
    ],
    Picture: [[picture.x], [picture.y], [picture.size], [picture.roll]],
  };
  return withWorkbench(preset, async (page, browser) => {
    for (const [group, charts] of Object.entries(groups)) {
      await page.getByRole("button", { name: group, exact: true }).click();
      const lanes = charts.map((lines) => lines.map((values) => [plot.t, values]));
      const label = `Tune, ${group}: slider to painted traces`;
      await sliderResponse(label, { page, browser, name: "Stiffness", lanes });
    }
  });
}
