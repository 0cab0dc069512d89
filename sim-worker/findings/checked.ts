/** What a check covers, in words, so that an all-clear claims no more. */
import { formatAspect } from "../../common/aspect";
import { counted, listInWords } from "../../common/units";
import type { Subject } from "../../presets/cameras";
import { GOAL_NAMES, PICTURE_GOALS, type PictureGoal } from "../../presets/schema/goals";
import { RigInput } from "../kernel/rig/io";
import { Vec3 } from "../kernel/vec3";
import { targetMotion } from "../scenario/target-motion";
import { levelOf } from "../level/level";
import { restsInTarget } from "../measure/picture/faults";

export interface Coverage {
  checked: string[];
  /** What could not be judged, each with its reason. */
  skipped: string[];
}

/** Moments of each scenario at which the level is looked for. */
const LOOKS = 200;

/** Metres beyond the camera's own distance within which the level counts as near the target. */
const NEAR = 5;

function isLevelVisited({ camera, scenarios, level: shared, rail }: Subject): boolean {
  const level = levelOf([], shared);
  if (!level) return false;
  const [target, reach] = [new RigInput(), Math.hypot(...camera.framing.offset) + NEAR];
  return scenarios.some((scenario) => {
    const motion = targetMotion(scenario, rail, shared);
    for (let look = 0; look <= LOOKS; look++) {
      motion.sample(target, (look / LOOKS) * scenario.duration);
      if (level.clearance(target.position, new Vec3(), reach) < reach) return true;
    }
    return false;
  });
}

/** `rates` are the frame rates at which the scenarios are run. */
export function coverageOf(subject: Subject, rates: readonly number[]): Coverage {
  const { camera, goals, scenarios, level, rail, world } = subject;
  const aspects = new Set([camera.lens.aspect, ...(goals.aspects ?? [])].map(formatAspect));
  const goalNames = [...GOAL_NAMES, ...(Object.keys(PICTURE_GOALS) as PictureGoal[])];
  const goalCount = goalNames.filter((name) => goals[name] !== null).length;
  const seesTarget = scenarios.length > 0 && !restsInTarget(camera);
  const hasLevel = scenarios.some(({ obstacles }) => obstacles?.length) || isLevelVisited(subject);
  const checked = [
    scenarios.length > 0 &&
      `${counted(scenarios.length, "scenario")} at ${listInWords(rates)} fps, for blow-ups, shake, pops and swinging back.`,
    seesTarget &&
      `The target stays on screen at ${listInWords([...aspects])}, and is never crowded.`,
    seesTarget && hasLevel && "The level does not hide the target, or cut the near plane.",
    goalCount > 0 && `${counted(goalCount, "goal")}.`,
    rail && `The rail's joints${levelOf([], level) ? ", and its way through the level" : ""}.`,
    world?.size && "Precision at the size of your world.",
  ];
  const skipped = [
    scenarios.length === 0 && "The picture, because the preset has no scenario.",
    restsInTarget(camera) &&
      "Whether the target can be seen, because the camera sits inside it. Give the camera a distance, unless it is meant to be first person.",
    seesTarget && !hasLevel && !level && "Walls, because no level or scenario has any.",
    seesTarget &&
      level &&
      !isLevelVisited(subject) &&
      "The level, because no scenario comes near anything in it that blocks. Record a run in it, and check its units.",
  ];
  const said = (lines: unknown[]): string[] => lines.filter((line) => typeof line === "string");
  return { checked: said(checked), skipped: said(skipped) };
}
