import type { Component } from "svelte";
import FrameRatesWorkspace from "../workspaces/frame-rates/FrameRatesWorkspace.svelte";
import PrecisionWorkspace from "../workspaces/precision/PrecisionWorkspace.svelte";
import RailsWorkspace from "../workspaces/rails/RailsWorkspace.svelte";
import SolversWorkspace from "../workspaces/solvers/SolversWorkspace.svelte";
import TuneWorkspace from "../workspaces/tune/TuneWorkspace.svelte";
import type { WorkspaceId } from "../state/navigation.svelte";

export const WORKSPACES: Record<WorkspaceId, { label: string; view: Component }> = {
  tune: { label: "Tune", view: TuneWorkspace },
  "frame-rates": { label: "Frame rates", view: FrameRatesWorkspace },
  rails: { label: "Rails", view: RailsWorkspace },
  precision: { label: "Precision", view: PrecisionWorkspace },
  solvers: { label: "Solvers", view: SolversWorkspace },
};
