export type WorkspaceId = "tune";

export const navigation = $state<{ workspace: WorkspaceId }>({ workspace: "tune" });
