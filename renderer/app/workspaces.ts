import type { Component } from "svelte";
import TuneWorkspace from "../workspaces/tune/TuneWorkspace.svelte";
import type { WorkspaceId } from "./navigation.svelte";

export const WORKSPACES: Record<WorkspaceId, { label: string; view: Component }> = {
  tune: { label: "Tune", view: TuneWorkspace },
};
