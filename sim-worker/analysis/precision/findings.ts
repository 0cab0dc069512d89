import type { Preset } from "../../../presets/schema/preset";
import type { Scenario } from "../../../presets/schema/scenario";
import {
  DEFAULT_WORLD,
  REBASE_DISTANCE,
  STRATEGY,
  WORLD_SIZE,
  type World,
} from "../../../presets/schema/world";
import { hasLength } from "../../scenario/rail-config";
import { DEFAULT_FPS } from "../../scenario/run";
import { formatLength, formatNumber, formatPixels } from "../../units";
import { finding, firstCure, toFix, type Finding, type Remedy } from "../findings/finding";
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

/** `judged` may have fewer scenarios than `preset`. A fix must still hold in them all. */
function overBudget(
  preset: Preset,
  world: World,
  verdict: Pick<Finding, "severity" | "symptom">,
  judged = preset,
): Finding | null {
  const edge = (world.size ?? 0) / 2;
  const { subject, pixels } = shakiest(judged, world, edge);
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
  return overBudget(preset, preset.world, { severity: "error", symptom });
}

interface Shown {
  preset: Preset;
  scenario: Scenario;
  distance: number;
}

/** The world's edge, and if that holds, the distance that is being looked at. */
export function precisionFindings({ preset, scenario, distance }: Shown): Finding[] {
  const atEdge = precisionBudget(preset);
  if (atEdge) return [atEdge];
  const { world: own = DEFAULT_WORLD } = preset;
  if (2 * distance <= Math.max(own.size ?? 0, WORLD_SIZE.min)) return [];
  // A fix takes this size with it, so that checks and reports cover the distance from then on.
  const world = { ...own, size: 2 * distance };
  const symptom = `The view shakes ${formatLength(distance)} from the origin.`;
  const verdict = { severity: "warning", symptom } as const;
  // The scenario on screen goes first, so that the finding quotes the figure beside it.
  const found =
    overBudget(preset, world, verdict, { ...preset, scenarios: [scenario] }) ??
    overBudget(preset, world, verdict);
  if (!found) return [];
  const asCheck = toFix(preset, {
    label: "Put it in checks and reports",
    detail: `The world's width is now ${formatLength(world.size)}.`,
    apply: (draft) => void (draft.world = world),
  });
  return [{ ...found, otherFixes: [asCheck] }];
}
