export const WORKSPACE_IDS = ["tune", "frame-rates", "rails", "precision", "solvers"] as const;
export type WorkspaceId = (typeof WORKSPACE_IDS)[number];

export const navigation = $state({
  workspace: "tune" as WorkspaceId,
  /** The index of the rail's selected point. */
  point: 0,
  dialog: null as "library" | "problems" | "shortcuts" | "auto-tune" | "match" | null,
});

/** The two functions that `bind:open` takes. */
export function dialogBinding(
  name: NonNullable<typeof navigation.dialog>,
): [() => boolean, (isOpen: boolean) => void] {
  return [
    () => navigation.dialog === name,
    (isOpen) => {
      if (isOpen) navigation.dialog = name;
      else if (navigation.dialog === name) navigation.dialog = null;
    },
  ];
}
