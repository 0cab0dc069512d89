import { readUserFile } from "../electron/node/read-user-file";
import type { Preset } from "../presets/schema/preset";
import { jobs } from "../sim-worker/protocol/jobs";

export async function loadPreset(path: string): Promise<Preset> {
  return jobs.parse({ bytes: await readUserFile(path), fileName: path }).preset;
}
