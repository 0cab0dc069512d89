import type { Preset } from "../../presets/schema/preset";
import {
  DEFAULT_WORLD,
  REBASE_DISTANCE,
  STRATEGY,
  WORLD_SIZE,
  type World,
} from "../../presets/schema/world";
import { hasLength } from "../scenario/rail-config";
import { DEFAULT_FPS } from "../scenario/run";
import { formatLength, formatNumber, withUnit } from "../../common/units";
import { finding, firstCure, toFix, type Finding, type Remedy } from "./finding";
import { jitterAt } from "../measure/precision/jitter";
import { prepareRuns } from "../measure/precision/measure";
import {
  LONGEST_SHOWN,
  type PrecisionRequest,
  type PrecisionSubject,
} from "../measure/precision/runs";

/** Each of the preset's scenarios, and its rail. */
export function subjectsOf(preset: Preset, fps = DEFAULT_FPS): PrecisionSubject[] {
  const subjects = preset.scenarios.map((scenario) => ({ preset, scenario, onRail: false, fps }));
  if (preset.rail && hasLength(preset.rail)) subjects.push({ ...subjects[0], onRail: true });
  return subjects;
}

export function shakiest(
  subjects: PrecisionSubject[],
  world: World,
  distance: number,
): { subject: PrecisionSubject; pixels: number } {
  return subjects
    .map((subject) => ({
      subject,
      pixels: jitterAt(
        prepareRuns({ ...subject, preset: { ...subject.preset, world } }, LONGEST_SHOWN),
        world.strategy,
        distance,
      ),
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

/** `judged` may be only some of `subjects`. A fix must still hold in them all. */
function overBudget(
  subjects: PrecisionSubject[],
  world: World,
  distance: number,
  verdict: Pick<Finding, "severity" | "symptom">,
  judged = subjects,
): Finding | null {
  const { subject, pixels } = shakiest(judged, world, distance);
  if (pixels <= world.pixelBudget) return null;
  return finding({
    id: "precision-budget",
    ...verdict,
    cause: `With “${STRATEGY.options[world.strategy]}”, rounding moves the picture by ${withUnit(pixels, "px")} from one frame to the next at ${formatNumber(subject.fps)} fps${subject.onRail ? " on the rail" : ""}, and the budget is ${formatNumber(world.pixelBudget)} px.`,
    advice:
      "No camera setting hides that. In your game, keep the camera near the origin, or hold positions in float64 and draw relative to the camera.",
    ...(!subject.onRail && { scenario: subject.scenario.name }),
    fix: firstCure(
      subject.preset,
      remedies(world),
      (changed) => shakiest(subjects, changed.world ?? world, distance).pixels <= world.pixelBudget,
    ),
  });
}

/** Only a preset that states its world's size is checked, at the edge of that world. */
export function precisionBudget(preset: Preset): Finding | null {
  return atEdge(preset, subjectsOf(preset));
}

function atEdge({ world }: Preset, subjects: PrecisionSubject[]): Finding | null {
  if (!world?.size) return null;
  const edge = world.size / 2;
  const symptom = `The view shakes at the edge of the world, ${formatLength(edge)} out.`;
  return overBudget(subjects, world, edge, { severity: "error", symptom });
}

/** The world's edge, and if that holds, the distance that is being looked at. */
export function precisionFindings({ distance, ...shown }: PrecisionRequest): Finding[] {
  const { preset, fps } = shown;
  // What is on screen may be a built-in scenario, which the preset does not hold.
  const others = subjectsOf(preset, fps).filter(
    ({ scenario, onRail }) => scenario !== shown.scenario || onRail !== shown.onRail,
  );
  const subjects = [shown, ...others];
  const error = atEdge(preset, subjects);
  if (error) return [error];
  const { world: own = DEFAULT_WORLD } = preset;
  const isOutside = 2 * distance > Math.max(own.size ?? 0, WORLD_SIZE.min);
  // A fix takes this size with it, so that checks and reports cover the distance from then on.
  const world = isOutside ? { ...own, size: 2 * distance } : own;
  const symptom = `The view shakes ${formatLength(distance)} from the origin.`;
  const verdict = { severity: "warning", symptom } as const;
  // What is on screen goes first, so that the finding quotes the figure beside it.
  const found =
    overBudget(subjects, world, distance, verdict, [shown]) ??
    overBudget(subjects, world, distance, verdict);
  if (!found || !isOutside) return found ? [found] : [];
  const asCheck = toFix(preset, {
    label: "Put it in checks and reports",
    detail: `The world's width is now ${formatLength(2 * distance)}.`,
    apply: (draft) => void (draft.world = world),
  });
  return [{ ...found, otherFixes: [asCheck] }];
}
