import type { Preset } from "../../../presets/schema/preset";
import { REBASE_DISTANCE, STRATEGY, type World } from "../../../presets/schema/world";
import { hasLength } from "../../scenario/rail-config";
import { DEFAULT_FPS } from "../../scenario/run";
import { formatLength, formatNumber, formatPixels } from "../../units";
import { finding, firstCure, type Finding, type Remedy } from "../findings/finding";
import { prepareRuns } from "./measure";
import type { PrecisionSubject } from "./runs";
import { jitterAt } from "./sweep";
import { LONGEST_SHOWN } from "./view";

function shakiest(
  preset: Preset,
  world: World,
  edge: number,
): { subject: PrecisionSubject; pixels: number } {
  const subjects = preset.scenarios.map((scenario) => ({
    preset,
    scenario,
    onRail: false,
    fps: DEFAULT_FPS,
  }));
  if (preset.rail && hasLength(preset.rail)) subjects.push({ ...subjects[0], onRail: true });
  return subjects
    .map((subject) => ({
      subject,
      pixels: jitterAt(prepareRuns(subject, LONGEST_SHOWN), world.strategy, edge),
    }))
    .reduce((worst, each) => (each.pixels > worst.pixels ? each : worst));
}

/** A floating origin, rebased sooner and sooner, and then float64. */
function* remedies({ rebaseDistance }: World): Generator<Remedy> {
  const detail =
    "This changes what the preset says of your engine. Make the same change in your game.";
  const setting = (label: string, values: Partial<World>): Remedy => ({
    label,
    detail,
    apply: ({ world }) => world && Object.assign(world, values),
  });
  for (
    let distance = rebaseDistance;
    distance >= 8 * REBASE_DISTANCE.min;
    distance = Math.floor(distance / 2)
  ) {
    yield setting(`Rebase the origin every ${formatLength(distance)}`, {
      strategy: "floatingOrigin",
      rebaseDistance: distance,
    });
  }
  yield setting("Use float64, camera-relative", { strategy: "float64" });
}

/** Only a preset that states its world's size is checked, at the edge of that world. */
export function precisionBudget(preset: Preset): Finding | null {
  const { world } = preset;
  if (!world?.size) return null;
  const edge = world.size / 2;
  const { subject, pixels } = shakiest(preset, world, edge);
  if (pixels <= world.pixelBudget) return null;
  return finding({
    id: "precision-budget",
    severity: "error",
    symptom: `The view shakes at the edge of the world, ${formatLength(edge)} out.`,
    cause: `With “${STRATEGY.options[world.strategy]}”, rounding moves the picture by ${formatPixels(pixels)} from one frame to the next${subject.onRail ? " on the rail" : ""}, and the budget is ${formatNumber(world.pixelBudget)} px.`,
    advice:
      "No camera setting hides that. In your game, keep the camera near the origin, or hold positions in float64 and draw relative to the camera.",
    ...(!subject.onRail && { scenario: subject.scenario.name }),
    fix: firstCure(
      preset,
      remedies(world),
      (changed) => shakiest(changed, changed.world ?? world, edge).pixels <= world.pixelBudget,
    ),
  });
}
