import type { Preset } from "../../../presets/schema/preset";
import { hasLength } from "../../scenario/rail-config";
import { formatLength } from "../../units";
import {
  finding,
  toFix,
  withRemedy,
  type Finding,
  type Fix,
  type Remedy,
} from "../findings/finding";
import { FAULTS, subjectOf, type Fault, type Subject } from "./faults";
import { pathDistance } from "./path-distance";

/** Metres. A path that moves less than this has not moved. */
const UNMOVED = 1e-6;

/** The remedies that are seen to cure the fault, each with how far it moves the path. */
function cures(subject: Subject, fault: Fault, look: (subject: Subject) => Fault | null): Fix[] {
  function firstThatWorks(remedies: Remedy[]): Fix | undefined {
    for (const remedy of remedies) {
      const after = subjectOf(withRemedy(subject.preset, remedy), subject.scenario);
      if (look(after)) continue;
      const moved = pathDistance(subject.journey.table.curve, after.journey.table.curve);
      const path =
        moved < UNMOVED
          ? "The path stays where it is."
          : `The path moves by up to ${formatLength(moved)}.`;
      const detail = `Before, ${fault.extent}; after, it passes. ${path}`;
      return toFix(subject.preset, { ...remedy, detail });
    }
    return undefined;
  }
  return fault.remedies.flatMap((each) => firstThatWorks([each].flat()) ?? []);
}

/** `scenario` has the target that the camera may look at. */
export function railFindings(preset: Preset, scenario = preset.scenarios[0]): Finding[] {
  if (!preset.rail) return [];
  if (!hasLength(preset.rail)) {
    const cause = "All of its points are in one place, and it needs two different ones.";
    return [
      finding({
        id: "rail-no-length",
        severity: "error",
        symptom: "The rail goes nowhere.",
        cause,
        points: [0],
      }),
    ];
  }
  const subject = subjectOf(preset, scenario);
  return Object.entries(FAULTS).flatMap(([id, look]) => {
    const fault = look(subject);
    if (!fault) return [];
    const { spots, symptom, cause } = fault;
    const [fix, ...otherFixes] = cures(subject, fault, look);
    const isFelt = !fault.isUnfelt;
    return finding({
      id,
      severity: isFelt && subject.rail.comfort === "vr" ? "error" : "warning",
      symptom,
      cause,
      points: [...new Set(spots.map((spot) => spot.point))],
      ...(isFelt && { time: spots[0].time }),
      fix,
      otherFixes,
    });
  });
}
