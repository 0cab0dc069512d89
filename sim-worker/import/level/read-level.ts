import { levelSchema, type PresetLevel } from "../../../presets/schema/level";
import { packMesh } from "../../level/pack";
import { splitGlb } from "../gltf/file";
import { readScene } from "../gltf/scene";
import { Reading } from "../reading";

/** A GLB as a preset's level. */
export async function readLevel({
  bytes,
  fileName,
}: {
  bytes: Uint8Array;
  fileName: string;
}): Promise<PresetLevel> {
  const reading = new Reading(fileName, {});
  const objects = await readScene(splitGlb(bytes, reading), {}, reading);
  const mesh = packMesh(objects.map((each) => ({ ...each, role: "blocks", isConvex: false })));
  return levelSchema.parse({ source: fileName, mesh });
}
