import type { Pair } from "../../../presets/schema/field";
import type { Screen } from "../../../presets/schema/screen";

export type ZoneKey = "position" | "deadZone" | "limits";

/** A dead zone past the limits would mean nothing, so the one that moves takes the other along. */
export function withZone(screen: Screen, key: ZoneKey, value: Pair): Screen {
  if (key === "position") return { ...screen, position: value };
  const [other, pick] =
    key === "limits" ? (["deadZone", Math.min] as const) : (["limits", Math.max] as const);
  return {
    ...screen,
    [key]: value,
    [other]: screen[other].map((each, axis) => pick(each, value[axis])),
  };
}
