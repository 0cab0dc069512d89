import { axisValues, type PerAxis } from "../../../presets/schema/field";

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
  /** What Reset goes back to, where that is not the field's default. */
  initial?: T;
}

/** One key of a bound object. */
export function bindKey<Whole extends object, Key extends keyof Whole>(
  { value, onchange, initial }: Binding<Whole>,
  key: Key,
): Binding<Whole[Key]> {
  return {
    value: value[key],
    initial: initial?.[key],
    onchange: (next, change) => onchange({ ...value, [key]: next }, change),
  };
}

/** Whether a value that may be absent is there. Switched on, it starts as `starter`. */
export function bindPresence<T>(
  { value, onchange }: Binding<T | undefined>,
  starter: NoInfer<T>,
): Binding<boolean> {
  return {
    value: value !== undefined,
    onchange: (isOn, change) => onchange(isOn ? starter : undefined, change),
  };
}

/** A piece of state that is not part of the preset, and so has no undo. */
export function bindState<State, Key extends keyof State>(
  state: State,
  key: Key,
): Binding<State[Key]> {
  return { value: state[key], onchange: (value) => (state[key] = value) };
}

/** The `min…` or `max…` end of a range or a box. Moved past the other, it takes that one along. */
export function bindEnd<Key extends string, Range extends Record<Key, PerAxis>>(
  range: Binding<Range>,
  key: Key,
  other: Key,
): Binding<Range[Key]> {
  const pick = key.startsWith("min") ? Math.max : Math.min;
  return {
    ...bindKey(range, key),
    onchange: (next, change) => {
      const pushed = axisValues(range.value[other]).map((each, axis) =>
        pick(each, axisValues(next)[axis]),
      );
      range.onchange(
        { ...range.value, [key]: next, [other]: typeof next === "number" ? pushed[0] : pushed },
        change,
      );
    },
  };
}
