import { axisValues, type PerAxis, type Triple } from "../../../presets/schema/field";

export const AXIS_NAMES = ["X", "Y", "Z"] as const;

export function withAxis(value: PerAxis, axis: number, next: number): Triple {
  return axisValues(value).with(axis, next) as Triple;
}
