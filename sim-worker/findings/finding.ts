import { enablePatches, produce, produceWithPatches, type Draft, type Patch } from "immer";
import type { PerAxis, Triple } from "../../presets/schema/field";
import type { GoalName } from "../../presets/schema/goals";
import type { Preset } from "../../presets/schema/preset";

enablePatches();

export type Severity = "error" | "warning";

/** The tuning step in which a finding is cured. */
export type TuningStep = "timestep" | "damping" | "stiffness" | "limit";

export interface Fix {
  label: string;
  /** What it changes, when the label cannot say it all. */
  detail?: string;
  patches: Patch[];
}

export interface Finding {
  id: string;
  severity: Severity;
  /** What the player sees, in a designer's words. */
  symptom: string;
  /** Why, with figures. */
  cause: string;
  /** What to change in the game, when the cure lies there. */
  advice?: string;
  /** All of the above as one text. */
  message: string;
  step?: TuningStep;
  /** Where the figures and `time` come from. */
  scenario?: string;
  /** Every scenario that shows it, when there are several. */
  scenarios?: string[];
  /** Seconds into the scenario. */
  time?: number;
  /** For a finding about the rail: the points at fault, the worst first. `time` is then on the rail. */
  points?: number[];
  fix?: Fix;
  otherFixes?: Fix[];
}

export function finding(parts: Omit<Finding, "message">): Finding {
  const message = [parts.symptom, parts.cause, parts.advice].filter(Boolean).join(" ");
  return { ...parts, message };
}

export interface Remedy {
  label: string;
  detail?: string;
  apply: (draft: Draft<Preset>) => void;
}

/** Remedies to try, the least disruptive first. They can be slow to work out, and so are lazy. */
export type Remedies = () => Iterable<Remedy | undefined>;

/** A finding whose remedies have not been tried yet. */
export interface Diagnosis extends Omit<Finding, "message" | "fix" | "otherFixes"> {
  /** Tells one missed goal from another. */
  goal?: GoalName;
  /** How bad it is, against the same fault in another scenario. */
  size?: number;
  remedies?: Remedies;
  /** Other ways to cure it, each of which may become a fix of its own. */
  alternatives?: Remedies[];
}

export function together(remedies: readonly Remedy[]): Remedy {
  const labels = remedies.map(({ label }, index) =>
    index ? label.charAt(0).toLowerCase() + label.slice(1) : label,
  );
  return {
    label: labels.join(" and "),
    detail: remedies.flatMap(({ detail }) => detail ?? []).join(" "),
    apply: (draft) => remedies.forEach(({ apply }) => apply(draft)),
  };
}

export function toFix(preset: Preset, { label, detail, apply }: Remedy): Fix {
  const [, patches] = produceWithPatches(preset, (draft) => void apply(draft));
  return { label, ...(detail && { detail }), patches };
}

export function withRemedy(preset: Preset, { apply }: Remedy): Preset {
  return produce(preset, (draft) => void apply(draft));
}

/** The first remedy that is seen to work when the changed preset is run. */
export function firstRemedy(
  preset: Preset,
  remedies: Iterable<Remedy>,
  isCured: (changed: Preset) => boolean,
): Remedy | undefined {
  for (const remedy of remedies) {
    if (isCured(withRemedy(preset, remedy))) return remedy;
  }
  return undefined;
}

export function firstCure(...search: Parameters<typeof firstRemedy>): Fix | undefined {
  const remedy = firstRemedy(...search);
  return remedy && toFix(search[0], remedy);
}

export function mapAxes(value: PerAxis, change: (each: number) => number): PerAxis {
  return typeof value === "number" ? change(value) : (value.map(change) as Triple);
}
