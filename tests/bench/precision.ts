import { LIBRARY } from "../../presets/library";
import { jobs } from "../../sim-worker/protocol/jobs";
import { railPreset, unevenPoints } from "../support/rails";
import { withWorkbench } from "./browser";
import { queries } from "./rails";
import { sliderResponse } from "./slider";
import { spring } from "./spring";

const subjectOf = (preset, onRail) => ({ preset, scenario: preset.scenarios[0], onRail, fps: 60 });

export function precision() {
  // In the open, where the cost is that of the precisions and not of sweeps.
  const preset = { ...LIBRARY[0], level: undefined };
  jobs.precisionSweep(subjectOf(preset, false));
  jobs.precisionSweep(subjectOf(railPreset({}, unevenPoints(8, 1)), true));
  spring(", after float32");
  queries(", after float32");

  const { chosen, ideal } = jobs.precision({ ...subjectOf(preset, false), distance: 1e5 });
  const picks = [(take) => take.trace.position[0], (take) => take.move, (take) => take.error];
  const lanes = picks.map((pick) => [chosen, ideal].map((take) => [take.trace.t, pick(take)]));
  return withWorkbench(preset, async (page, browser) => {
    await page.getByRole("tab", { name: "Precision" }).click();
    await page.getByRole("button", { name: "Staircase" }).click();
    await sliderResponse("Precision: distance slider to painted traces", {
      page,
      browser,
      name: "Distance",
      lanes,
    });
  });
}
