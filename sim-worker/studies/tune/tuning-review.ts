/** What a check makes of a tuned preset, so that nothing is left for the user to stumble on. */
import { InputError } from "../../../common/input-error";
import { listInWords } from "../../../common/units";
import { cameraOf, subjectOf } from "../../../presets/cameras";
import { PICTURE_GOALS } from "../../../presets/schema/goals";
import type { Preset } from "../../../presets/schema/preset";
import { diagnose } from "../../findings/check";
import { withFixes } from "../../findings/cure";
import type { Diagnosis, Finding, Fix } from "../../findings/finding";
import { leastOf } from "../../findings/tuning/proportion";

export interface Review {
  /** The errors that remain, as sentences to add to the last step. */
  errors: string;
  /** What other than the spring would meet a picture goal. */
  advice: string[];
  /** The findings that the new settings bring. */
  warnings: string[];
}

function scenariosOf({ scenario, scenarios }: Diagnosis): string[] {
  return scenarios ?? (scenario === undefined ? [] : [scenario]);
}

/** The warnings that are in `after` alone, or that have spread to another scenario. */
function newWarnings(before: Diagnosis[], after: Diagnosis[]): string[] {
  return after.flatMap((found) => {
    const { id, severity, scenario, symptom } = found;
    if (severity === "error") return [];
    const old = before.filter((each) => each.id === id);
    if (scenario === undefined) return old.length > 0 ? [] : symptom;
    const added = scenariosOf(found).filter((name) => !old.flatMap(scenariosOf).includes(name));
    const others = added.filter((name) => name !== scenario).map((name) => `“${name}”`);
    const also = others.length > 0 ? ` It now happens in ${listInWords(others)} too.` : "";
    return added.length > 0 ? `In “${scenario}”: ${symptom}${also}` : [];
  });
}

function missedPictureGoals(preset: Preset, found: Diagnosis[]): Finding[] {
  const missed = found.filter(({ goal }) => `${goal}` in PICTURE_GOALS);
  return withFixes(preset, diagnose, found, missed);
}

function inWords({ scenario, message }: Finding, lead: string, fix?: Fix): string {
  const cure = fix ? ` ${lead}: ${fix.label}. ${fix.detail ?? ""}` : "";
  return `In “${scenario}”: ${message}${cure}`.trim();
}

function adviceFor(
  given: Preset,
  before: Diagnosis[],
  tuned: Preset,
  after: Diagnosis[],
): string[] {
  const missed = missedPictureGoals(tuned, after);
  if (missed.length > 0)
    return missed.map((each) => inWords(each, "This would meet the goal", each.fix));
  // A spring can dodge a wall by lagging far behind, which is seldom what its owner wants.
  const [was, is] = [given, tuned].map((each) => leastOf(cameraOf(each), "stiffness"));
  if (is > was / 2) return [];
  return missedPictureGoals(given, before)
    .filter(({ fix }) => fix?.patches.every(({ path }) => !path.includes("stiffness")))
    .map((each) =>
      inWords(each, "This would meet the goal with the spring that you have", each.fix),
    );
}

export function review(given: Preset, tuned: Preset): Review {
  try {
    const [before, after] = [given, tuned].map((each) => diagnose(subjectOf(each)));
    const errors = after.filter(({ severity }) => severity === "error");
    const symptoms = errors.map(({ symptom }) => symptom).join(" ");
    return {
      errors: symptoms && ` A check still fails, for a reason that tuning cannot mend. ${symptoms}`,
      warnings: newWarnings(before, after),
      advice: adviceFor(given, before, tuned, after),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const warnings = [`The result could not be checked for new faults. ${error.message}`];
    return { errors: "", advice: [], warnings };
  }
}
