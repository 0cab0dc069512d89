import { subjectOf } from "../../presets/cameras";
import { travelRail } from "../../sim-worker/scenario/ride";
import { runScenario } from "../../sim-worker/scenario/run";

const POSES_KEPT = 6;

/** Evenly spread poses, each as its time, position, rotation and field of view. */
function someOf({ t, position, rotation, fov }) {
  return Array.from({ length: POSES_KEPT }, (_, index) => {
    const frame = Math.round(((index + 1) / POSES_KEPT) * (t.length - 1));
    return [t, ...position, ...rotation, fov].map((column) => column[frame]);
  });
}

/** By name, each run of a preset: its scenarios on their own frames and at 47 fps, and its rail. */
export function posesOf(preset) {
  const runs = preset.scenarios.flatMap((scenario) => [
    [scenario.name, runScenario(subjectOf(preset), scenario).trace],
    [`${scenario.name} at 47 fps`, runScenario(subjectOf(preset), scenario, { fps: 47 }).trace],
  ]);
  if (preset.rail) runs.push(["the rail", travelRail(subjectOf(preset), preset.scenarios[0], 600)]);
  return Object.fromEntries(runs.map(([name, trace]) => [name, someOf(trace)]));
}
