import type { NumberField } from "../../../presets/schema/field";
import { roundToDigits } from "../../../common/units";
import type { Binding } from "./binding";

/** Another way to read and type the same setting, such as a stiffness as a frequency. */
export interface Reading {
  label: string;
  unit: string;
  fromValue: (value: number, axis: number) => number;
  toValue: (reading: number, axis: number) => number;
}

export const AS_PERCENT: Omit<Reading, "label"> = {
  unit: "%",
  fromValue: (fraction) => roundToDigits(fraction * 100, 12),
  toValue: (percent) => roundToDigits(percent / 100, 12),
};

/** `field` as seen through `reading`, with its ranges converted. */
function fieldAs(field: NumberField, reading: Reading, axis: number): NumberField {
  const convert = <Range extends { min: number; max: number }>(range: Range): Range => {
    const ends = [range.min, range.max].map((end) =>
      roundToDigits(reading.fromValue(end, axis), 4),
    );
    return { ...range, min: Math.min(...ends), max: Math.max(...ends) };
  };
  const { label, unit } = reading;
  const initial = reading.fromValue(field.initial, axis);
  return { ...convert(field), label, unit, initial, slider: field.slider && convert(field.slider) };
}

/** What an input needs to show a number as `reading`, or as it is if there is none. */
export function bindReading(
  { value, onchange }: Binding<number | null>,
  field: NumberField,
  reading: Reading | undefined,
  axis = 0,
): Binding<number | null> & { field: NumberField } {
  if (!reading) return { field, value, onchange };
  // Rounding in the converted range must not push the value outside its own.
  const valueOf = (entered: number): number =>
    Math.min(field.max, Math.max(field.min, roundToDigits(reading.toValue(entered, axis), 8)));
  return {
    field: fieldAs(field, reading, axis),
    value: value === null ? null : reading.fromValue(value, axis),
    onchange: (entered, change) => onchange(entered === null ? null : valueOf(entered), change),
  };
}
