import { produce } from "immer";
import { readUserFile } from "../electron/node/read-user-file";
import { editCamera } from "../presets/cameras";
import type { Preset } from "../presets/schema/preset";
import { jobs } from "../sim-worker/protocol/jobs";

/** The flags that stand in for a part of a preset. */
export interface Overrides {
  /** Screen shapes. The first is the main one. */
  aspect?: number[];
}

export async function loadPreset(path: string, { aspect }: Overrides = {}): Promise<Preset> {
  const { preset } = jobs.parse({ bytes: await readUserFile(path), fileName: path });
  if (!aspect) return preset;
  return produce(preset, (draft) => {
    editCamera(draft, ({ lens }) => void (lens.aspect = aspect[0]));
    draft.goals.aspects = aspect.slice(1);
  });
}
