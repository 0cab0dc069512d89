import type { Preset } from "../../../presets/schema/preset";
import { hasLength } from "../../scenario/rail-config";
import { formatLength } from "../../../common/units";
import { withFixes } from "../cure";
import { withRemedy, type Diagnosis, type Finding, type Remedy } from "../finding";
import { FAULTS, subjectOf, type Fault, type Subject } from "./faults";
import { pathDistance } from "../../measure/rail/path-distance";

/** Metres. A path that moves less than this has not moved. */
const UNMOVED = 1e-6;

type Look = (subject: Subject) => Fault | null;

/** The first remedy that is seen to cure the fault, with how far it moves the path. */
function cure(subject: Subject, fault: Fault, look: Look, remedies: Remedy[]): Remedy | undefined {
  for (const remedy of remedies) {
    const after = subjectOf(withRemedy(subject.preset, remedy), subject.scenario);
    if (look(after)) continue;
    const moved = pathDistance(subject.journey.table.curve, after.journey.table.curve);
    const path =
      moved < UNMOVED
        ? "The path stays where it is."
        : `The path moves by up to ${formatLength(moved)}.`;
    return { ...remedy, detail: `Before, ${fault.extent}; after, it passes. ${path}` };
  }
  return undefined;
}

/** `scenario` has the target that the camera may look at. */
export function railDiagnoses(preset: Preset, scenario = preset.scenarios[0]): Diagnosis[] {
  if (!preset.rail) return [];
  if (!hasLength(preset.rail)) {
    const symptom = "The rail goes nowhere.";
    const cause = "All of its points are in one place, and it needs two different ones.";
    return [{ id: "rail-no-length", severity: "error", symptom, cause, points: [0] }];
  }
  const subject = subjectOf(preset, scenario);
  return Object.entries(FAULTS).flatMap(([id, look]): Diagnosis | [] => {
    const fault = look(subject);
    if (!fault) return [];
    const { spots, symptom, cause } = fault;
    const isFelt = !fault.isUnfelt;
    const [remedies, ...alternatives] = fault.remedies.map((each) => () => [
      cure(subject, fault, look, [each].flat()),
    ]);
    return {
      id,
      severity: isFelt && subject.rail.comfort === "vr" ? "error" : "warning",
      symptom,
      cause,
      points: [...new Set(spots.map((spot) => spot.point))],
      ...(isFelt && { time: spots[0].time }),
      remedies,
      alternatives,
    };
  });
}

export function railFindings(preset: Preset, scenario = preset.scenarios[0]): Finding[] {
  const examine = (changed: Preset): Diagnosis[] => railDiagnoses(changed, scenario);
  return withFixes(preset, examine, examine(preset));
}
