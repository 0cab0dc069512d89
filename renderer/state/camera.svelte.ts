import { produce } from "immer";
import { Context } from "runed";
import { cameraOf, editCamera } from "../../presets/cameras";
import type { Camera } from "../../presets/schema/camera";
import type { Preset } from "../../presets/schema/preset";
import type { Binding, Change } from "../ui/controls/binding";
import { doc } from "./document.svelte";

/** One camera of the open preset. Controls go through this, and never know where in the file it lies. */
export class CameraBinding {
  readonly settings: Camera = $derived(this.within(doc.preset));

  /** Its settings in another state of the preset, such as the one that a job was run on. */
  within(preset: Preset): Camera {
    return cameraOf(preset);
  }

  edit(change: Change, recipe: (draft: Camera) => void): void {
    doc.edit(change, (draft) => editCamera(draft, recipe));
  }

  /** One section. Only the keys that differ are written, so an undo leaves the rest untouched. */
  bind<Key extends keyof Camera>(key: Key): Binding<Camera[Key]> {
    return {
      value: this.settings[key],
      onchange: (value, change) =>
        this.edit(change, (draft) => {
          if (draft[key] && value) Object.assign(draft[key], value);
          else draft[key] = value;
        }),
    };
  }

  /** The preset as it would be with these sections, for a job that tries them out. */
  presetWith(sections: Partial<Camera>): Preset {
    return produce(doc.preset, (draft) => editCamera(draft, (it) => Object.assign(it, sections)));
  }
}

/** The camera that the controls inside a component show and edit. */
export const cameraContext = new Context<CameraBinding>("camera");
