import type { NumberField } from "../../../presets/schema/field";
import { roundToDigits } from "../../../common/units";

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
export function fieldAs(field: NumberField, reading: Reading, axis = 0): NumberField {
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

/** What `entered` means for `field`. Rounding in the converted range cannot push it outside. */
export function valueFrom(field: NumberField, reading: Reading, entered: number, axis = 0): number {
  return Math.min(field.max, Math.max(field.min, roundToDigits(reading.toValue(entered, axis), 8)));
}
