import { leaveSample } from "../../../presets/level-edits";
import type { Triple } from "../../../presets/schema/field";
import { SAMPLE_LEVEL, type Role } from "../../../presets/schema/level";
import { withRole } from "../../../sim-worker/level/roles";
import { host } from "../../host/current";
import { doc } from "../../state/document.svelte";
import type { Change } from "../../ui/controls/binding";
import { reporting } from "../../ui/reporting";
import { importSession } from "../import/import-session.svelte";

export function useSampleLevel(): void {
  doc.bind("level").onchange(SAMPLE_LEVEL, { label: "Use the sample level" });
}

export function removeLevel(): void {
  doc.edit({ label: "Remove the level" }, (draft) => leaveSample(draft) || delete draft.level);
}

/** With no `start`, Camfeel finds one. */
export function setStart(start: Triple | undefined, change: Change): void {
  doc.edit(change, ({ level }) => level && (start ? (level.start = start) : delete level.start));
}

/** Each of `names` may be a pattern. */
export function setRole(names: string[], role: Role): void {
  const roles = names.reduce((all, name) => withRole(all, name, role), doc.preset.level?.roles);
  doc.edit({ label: "Role" }, ({ level }) => level && (level.roles = roles));
}

export function resetRoles(): void {
  doc.edit({ label: "Reset roles" }, ({ level }) => delete level?.roles);
}

/** Reads the level's files again. It asks for the file where the host cannot find it. */
export function reloadLevel(): Promise<boolean> {
  return reporting("The level was not reloaded", async () => {
    const { level } = doc.preset;
    const known = level?.file && importSession.sourcesOf(level.file);
    const again = known && (await Promise.all(known.map(host.readRecent)).catch(() => null));
    const files = again || [(await host.pickFile()) ?? []].flat();
    if (files.length > 0 && level?.file && level.file === doc.preset.level?.file)
      importSession.reload(level.file, files);
  });
}
