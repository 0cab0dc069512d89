/** All that is wrong with what the player sees of one scenario. */
import { formatAspect } from "../../../common/aspect";
import { counted, formatPercent } from "../../../common/units";
import { PICTURE_GOALS, type PictureGoal } from "../../../presets/schema/goals";
import { isWithin } from "../../measure/goals";
import { FAULTS, restsInTarget } from "../../measure/picture/faults";
import type { Standards } from "../../measure/picture/picture";
import { rerun, type Run } from "../../scenario/run";
import { viewPastBounds } from "../bounds";
import type { Diagnosis } from "../finding";
import { cameraPop, horizonInverted, rebound } from "./movement";
import { sightFault } from "./sight";
import { viewingOf, type Viewing } from "./viewing";

function goalMissed(viewing: Viewing, goal: PictureGoal): Diagnosis | null {
  const figure = PICTURE_GOALS[goal];
  const [value, most] = [viewing.picture.shot[figure], viewing.standards.goals[goal]];
  if (most === null || isWithin(value, most)) return null;
  const fault = figure === "pops" ? cameraPop(viewing) : sightFault(viewing, figure, true);
  if (!fault) return null;
  const { formerId: _, ...parts } = fault;
  const allowed = figure === "pops" ? counted(most, "pop") : formatPercent(most);
  const symptom = `${fault.symptom} The goal is ${allowed} at most.`;
  return { ...parts, id: "goal-missed", severity: "error", goal, symptom, size: value };
}

/** The run itself, and the same on each other screen that the goals ask for. */
export function onEachScreen(run: Run, { goals }: Standards): Run[] {
  const { camera } = run;
  const others = new Map(goals.aspects?.map((aspect) => [formatAspect(aspect), aspect]));
  others.delete(formatAspect(camera.lens.aspect));
  const reshaped = (aspect: number): Run =>
    rerun(run, { ...camera, lens: { ...camera.lens, aspect } });
  return [run, ...[...others.values()].map(reshaped)];
}

export function pictureDiagnoses(run: Run, standards: Standards): Diagnosis[] {
  const viewing = viewingOf(run, standards);
  const faults = restsInTarget(run.camera) ? [] : FAULTS;
  return [
    ...faults.map((fault) => sightFault(viewing, fault)),
    cameraPop(viewing),
    horizonInverted(viewing),
    rebound(viewing),
    viewPastBounds(viewing),
    ...Object.keys(PICTURE_GOALS).map((goal) => goalMissed(viewing, goal as PictureGoal)),
  ].flatMap((each) => each ?? []);
}
