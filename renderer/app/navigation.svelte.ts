export type WorkspaceId = "tune" | "frame-rates" | "rails" | "precision" | "solvers";

export const navigation = $state({
  workspace: "tune" as WorkspaceId,
  /** The index of the rail's selected point. */
  point: 0,
});
