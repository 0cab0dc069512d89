import { z } from "zod";
import {
  choice,
  choiceField,
  kind,
  list,
  mustBeOneOf,
  number,
  requiredNumber,
  section,
  vector,
  vectorOrZero,
  type NumberField,
} from "./field";

export const TIME: NumberField = {
  label: "Time",
  help: "Seconds from the start of the scenario.",
  unit: "s",
  min: 0,
  max: 1e6,
  initial: 0,
};

export const KEY_INTERPOLATION = choiceField({
  label: "Between keys",
  help: "Whether the target travels from key to key, or jumps at each key's time. The end keys hold.",
  options: { linear: "Travels", step: "Jumps" },
  initial: "linear",
});

const TARGET_SPEED: NumberField = {
  label: "Speed",
  help: "How fast the target travels over the ground.",
  unit: "m/s",
  min: 0,
  max: 1e6,
  initial: 6,
};

function span(label: string, help: string, unit: string, initial: number): NumberField {
  return { label, help, unit, min: 0.01, max: 1e6, initial };
}

const keySchema = section({
  t: requiredNumber(TIME),
  position: vector({ label: "Position", help: "Where the target is at that time.", unit: "m" }),
});

const keysSchema = section({
  kind: kind("keys"),
  interpolation: choice(KEY_INTERPOLATION),
  keys: list(keySchema)
    .min(1, { error: "must hold at least one key" })
    .superRefine((keys, context) => {
      const late = keys.findIndex((key, index) => index > 0 && key.t < keys[index - 1].t);
      if (late < 0) return;
      const message = `must not be before the key above it (${keys[late - 1].t} s)`;
      context.addIssue({ code: "custom", path: [late, "t"], message });
    }),
});

const circleSchema = section({
  kind: kind("circle"),
  center: vectorOrZero({ label: "Centre", help: "The middle of a level circle.", unit: "m" }),
  radius: number(span("Radius", "A tighter circle turns the target harder.", "m", 5)),
  speed: number(TARGET_SPEED),
});

const jumpSchema = section({
  kind: kind("jump"),
  speed: number(TARGET_SPEED),
  height: number(span("Height", "The top of each jump, on a run along X.", "m", 2)),
  airTime: number(span("Air time", "From take-off to landing.", "s", 0.8)),
  groundTime: number(span("Ground time", "The run before each jump.", "s", 1)),
});

const railSchema = section({ kind: kind("rail") });

const kinds = [keysSchema, circleSchema, jumpSchema, railSchema] as const;

export const targetSchema = z.discriminatedUnion("kind", kinds, {
  error: (issue) =>
    issue.code === "invalid_union"
      ? mustBeOneOf(kinds.map(({ shape }) => shape.kind.value))
      : "must be an object in { }",
});

export type Target = z.output<typeof targetSchema>;
export type TargetOf<Kind extends Target["kind"]> = Extract<Target, { kind: Kind }>;
