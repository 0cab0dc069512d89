import { InputError } from "../../../common/input-error";
import type { PresetLevel } from "../../../presets/schema/level";
import { importFile, type ImportRequest } from "../import-file";

/** A glTF, GLB or OBJ as a preset's level. */
export async function readLevel(request: ImportRequest): Promise<PresetLevel> {
  const { imported, problem } = await importFile({
    ...request,
    options: { ...request.options, kind: "level" },
  });
  if (imported?.kind !== "level") throw new InputError(problem);
  return imported.level;
}
