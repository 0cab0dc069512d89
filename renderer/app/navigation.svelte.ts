export type WorkspaceId = "tune" | "frame-rates";

export const navigation = $state<{ workspace: WorkspaceId }>({ workspace: "tune" });
