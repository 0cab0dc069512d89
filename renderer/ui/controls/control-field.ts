import type { ChoiceField, FlagField, NumberField, Triple } from "../../../presets/schema/field";
import type { Reading } from "./readings";

export interface NumberControlField extends NumberField {
  /** Shows the value in another unit. */
  as?: Omit<Reading, "label">;
  /** Shown for `null`. Given only where the value can be switched off, which is its default. */
  offText?: string;
  /** It can hold a number for each axis. */
  splitsByAxis?: boolean;
}

export type VectorField = Pick<NumberField, "label" | "help" | "unit"> & Partial<NumberField>;

/** The kind of field that a control needs for a value of this type. */
export type FieldFor<Value> = [Value] extends [boolean]
  ? FlagField
  : [Value] extends [string]
    ? ChoiceField<Value>
    : [Value] extends [Triple]
      ? VectorField
      : NumberControlField;
