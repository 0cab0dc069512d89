/** How a level enters and leaves a preset. Each takes an immer draft. */
import type { PresetLevel } from "./schema/level";
import type { Preset } from "./schema/preset";

/** The import options with which `level` was read, to read its file again. */
export function optionsOf({ lengthUnit, up, handedness }: PresetLevel): Pick<PresetLevel, "lengthUnit" | "up" | "handedness"> {
  return { lengthUnit, up, handedness };
}

/** Puts an imported level in. The user's roles stay, and so does their start if it is the same file. */
export function useLevel(draft: Preset, level: PresetLevel): void {
  const old = draft.level;
  const isReload = old?.source === level.source && JSON.stringify(optionsOf(old)) === JSON.stringify(optionsOf(level));
  draft.level = { ...level, ...(old?.roles && { roles: old.roles }), ...(isReload && old.start && { start: old.start }) };
}
