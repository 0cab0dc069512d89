import { DISTANCE } from "../../presets/schema/world";
import { readPreference, writePreference } from "../ui/preferences";

export const WORKSPACE_IDS = ["tune", "frame-rates", "rails", "precision", "solvers"] as const;
export type WorkspaceId = (typeof WORKSPACE_IDS)[number];

type DialogName =
  "library" | "problems" | "shortcuts" | "game-law" | "auto-tune" | "match" | "rail-examples";

export const navigation = $state({
  workspace: "tune" as WorkspaceId,
  /** The index of the rail's selected point. */
  point: 0,
  /** Metres from the origin at which Precision looks. */
  distance: DISTANCE.initial,
  offersLaw: readPreference("law-offered") === null,
  dialog: null as DialogName | null,
});

export function withdrawOffer(): void {
  navigation.offersLaw = false;
  writePreference("law-offered", "yes");
}

/** The two functions that `bind:open` takes. */
export function dialogBinding(name: DialogName): [() => boolean, (isOpen: boolean) => void] {
  return [
    () => navigation.dialog === name,
    (isOpen) => {
      if (isOpen) navigation.dialog = name;
      else if (navigation.dialog === name) navigation.dialog = null;
    },
  ];
}
