import type { Triple } from "../../presets/schema/field";
import type { Binding } from "./document.svelte";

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
