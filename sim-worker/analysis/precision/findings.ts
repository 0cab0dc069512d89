import type { Preset } from "../../../presets/schema/preset";
import {
  DEFAULT_WORLD,
  REBASE_DISTANCE,
  STRATEGY,
  type World,
} from "../../../presets/schema/world";
import { hasLength } from "../../scenario/rail-config";
import { DEFAULT_FPS } from "../../scenario/run";
import { formatLength, formatNumber, formatPixels } from "../../units";
import { finding, firstCure, type Finding, type Remedy } from "../findings/finding";
import { prepareRuns } from "./measure";
import type { PrecisionSubject } from "./runs";
import { jitterAt } from "./sweep";
import { LONGEST_SHOWN } from "./view";

export function shakiest(
  preset: Preset,
  world: World,
  edge: number,
): { subject: PrecisionSubject; pixels: number } {
  const subjects = preset.scenarios.map((scenario) => ({
    // A contact that rounding starts a tick sooner moves the camera far, but only once.
    preset: { ...preset, collision: undefined },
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
function* remedies(world: World): Generator<Remedy> {
  const detail =
    "This changes what the preset says of your engine. Make the same change in your game.";
  const setting = (label: string, values: Partial<World>): Remedy => ({
    label,
    detail,
    apply: (draft) => void (draft.world = { ...world, ...values }),
  });
  for (
    let distance = world.rebaseDistance;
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

function overBudget(
  preset: Preset,
  edge: number,
  verdict: Pick<Finding, "severity" | "symptom">,
): Finding | null {
  const { world = DEFAULT_WORLD } = preset;
  const { subject, pixels } = shakiest(preset, world, edge);
  if (pixels <= world.pixelBudget) return null;
  return finding({
    id: "precision-budget",
    ...verdict,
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

/** Only a preset that states its world's size is checked, at the edge of that world. */
export function precisionBudget(preset: Preset): Finding | null {
  if (!preset.world?.size) return null;
  const edge = preset.world.size / 2;
  const symptom = `The view shakes at the edge of the world, ${formatLength(edge)} out.`;
  return overBudget(preset, edge, { severity: "error", symptom });
}

/** The world's edge, and if that holds, the distance that is being looked at. */
export function precisionFindings(request: { preset: Preset; distance: number }): Finding[] {
  const { preset, distance } = request;
  const symptom = `The view shakes ${formatLength(distance)} from the origin.`;
  const found =
    precisionBudget(preset) ?? overBudget(preset, distance, { severity: "warning", symptom });
  return found ? [found] : [];
}
