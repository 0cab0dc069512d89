import { MAX_SCENARIOS } from "../../presets/limits";
import type { Imported } from "../../sim-worker/importers/import-file";
import { distanceFromOrigin } from "../../sim-worker/viewing";
import { navigation } from "../app/navigation.svelte";
import { notices } from "../app/notices.svelte";
import { doc } from "../document/document.svelte";
import { scenarioChoice } from "../document/scenario-choice.svelte";
import { timeline } from "../playback/timeline.svelte";
import { precisionSession } from "../workspaces/precision/precision-session.svelte";
import { useRailOf } from "../workspaces/rails/rail-edits";

/** Puts what was imported into the document, as one undo step, and shows it. Returns whether it fits. */
export function adopt(imported: Imported): boolean {
  if (imported.kind === "rail") {
    useRailOf({ name: "imported", rail: imported.rail });
    navigation.workspace = "rails";
    return true;
  }
  const adds = imported.kind === "motion" || scenarioChoice.isPreview;
  if (adds && doc.preset.scenarios.length >= MAX_SCENARIOS) {
    notices.error("Nothing was imported", `A preset holds ${MAX_SCENARIOS} scenarios. Remove one.`);
    return false;
  }
  if (imported.kind === "frames") {
    scenarioChoice.bind("frames").onchange(imported.capture, { label: "Import frame times" });
    notices.confirm(`"${scenarioChoice.scenario.name}" now runs on your frame times`);
  } else {
    scenarioChoice.add("Import motion", imported.scenario);
    precisionSession.distance = distanceFromOrigin(imported.scenario) || precisionSession.distance;
  }
  if (navigation.workspace === "rails") navigation.workspace = "tune";
  timeline.restart();
  return true;
}
