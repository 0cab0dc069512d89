import { enablePatches, produce, produceWithPatches, type Draft, type Patch } from "immer";
import type { PerAxis, Triple } from "../../../presets/schema/field";
import type { Preset } from "../../../presets/schema/preset";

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
  scenario?: string;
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

export function toFix(preset: Preset, { label, detail, apply }: Remedy): Fix {
  const [, patches] = produceWithPatches(preset, (draft) => void apply(draft));
  return { label, ...(detail && { detail }), patches };
}

export function withRemedy(preset: Preset, { apply }: Remedy): Preset {
  return produce(preset, (draft) => void apply(draft));
}

/** The first remedy that is seen to work when the changed preset is run. */
export function firstCure(
  preset: Preset,
  remedies: Iterable<Remedy>,
  isCured: (changed: Preset) => boolean,
): Fix | undefined {
  for (const remedy of remedies) {
    if (isCured(withRemedy(preset, remedy))) return toFix(preset, remedy);
  }
  return undefined;
}

export function mapAxes(value: PerAxis, change: (each: number) => number): PerAxis {
  return typeof value === "number" ? change(value) : (value.map(change) as Triple);
}
