import type { Triple } from "../../../presets/schema/field";

export interface Change {
  /** Shown after "Undo". */
  label: string;
  /** Changes in a row that share this object, such as those of one drag, are one undo step. */
  gesture?: object;
}

/** What a control needs to show one value and change it. */
export interface Binding<T> {
  value: T;
  onchange: (value: T, change: Change) => void;
}

/** One key of a bound object. */
export function bindKey<Whole extends object, Key extends keyof Whole>(
  { value, onchange }: Binding<Whole>,
  key: Key,
): Binding<Whole[Key]> {
  return {
    value: value[key],
    onchange: (next, change) => onchange({ ...value, [key]: next }, change),
  };
}

/** One corner of a box. Moved past the other, it takes that one along. */
export function bindCorner<Box extends { min: Triple; max: Triple }>(
  { value: box, onchange }: Binding<Box>,
  corner: "min" | "max",
): Binding<Triple> {
  return {
    value: box[corner],
    onchange: (next, change) => {
      const [other, pick] =
        corner === "min" ? (["max", Math.max] as const) : (["min", Math.min] as const);
      const pushed = box[other].map((each, axis) => pick(each, next[axis]));
      onchange({ ...box, [corner]: next, [other]: pushed }, change);
    },
  };
}
