import { axisValues, type PerAxis, type Triple } from "../../../presets/schema/field";
import type { Binding, Change } from "./binding";

export const AXIS_NAMES = ["X", "Y", "Z"] as const;

export function withAxis(value: PerAxis, axis: number, next: number): Triple {
  return axisValues(value).with(axis, next) as Triple;
}

/** One axis of a value. Axes that are linked stay linked. */
export function bindAxis<Value extends PerAxis>(
  { value, onchange }: Binding<Value>,
  axis: number,
): { value: number; onchange: (next: number | null, change: Change) => void } {
  return {
    value: axisValues(value)[axis],
    onchange: (next, change) => {
      if (next === null) return;
      onchange((typeof value === "number" ? next : withAxis(value, axis, next)) as Value, change);
    },
  };
}
