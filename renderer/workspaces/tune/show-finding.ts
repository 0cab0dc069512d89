import type { Preset } from "../../../presets/schema/preset";
import type { Finding } from "../../../sim-worker/findings/finding";
import { navigation } from "../../state/navigation.svelte";
import { scenarioChoice } from "../../state/scenario-choice.svelte";
import { timeline } from "../../state/timeline.svelte";
import { workers } from "../../state/workers";
import { tuneSession, type TraceGroup } from "./tune-session.svelte";

/** The trace on which each finding, or missed goal, is plainest. */
const TELLING_TRACES: Record<string, [TraceGroup, string?]> = {
  "target-off-screen": ["picture"],
  maxOffScreen: ["picture"],
  "target-hidden": ["picture"],
  maxHidden: ["picture"],
  "camera-too-close": ["picture", "size"],
  maxTooClose: ["picture", "size"],
  "camera-clipped": ["picture"],
  "camera-pop": ["camera", "speed"],
  maxPops: ["camera", "speed"],
  jitter: ["picture"],
  rebound: ["picture"],
  "horizon-inverted": ["picture", "roll"],
};

/** Findings that only show with several frame rates side by side. */
const BETWEEN_RATES = ["frame-rate-dependent", "missing-interpolation", "target-clock-mismatch"];

/** Seconds on either side of a shake that the traces zoom to, so that each frame shows. */
const AROUND_A_SHAKE = 0.2;

/** With the playhead already there, sets up the screen, frame rate and trace that show a finding. */
export async function showFinding(preset: Preset, finding: Finding): Promise<void> {
  if (BETWEEN_RATES.includes(finding.id)) return void (navigation.workspace = "frame-rates");
  tuneSession.showsMap = false;
  tuneSession.layout = "lens";
  const { fix: _fix, otherFixes: _others, ...words } = finding;
  // Without it the playhead is still at the finding's time, on the preset's own screen.
  const seen = await workers.interactive
    .run("whereSeen", { preset, finding: words })
    .catch(() => null);
  if (!seen || scenarioChoice.scenario.name !== finding.scenario) return;
  tuneSession.lookAt(seen);
  if (seen.time !== undefined) timeline.pauseAt(seen.time);
  const trace = TELLING_TRACES[seen.goal ?? finding.id];
  if (trace) tuneSession.chooseTraces(...trace);
  if (finding.id !== "jitter" || finding.time === undefined) return timeline.resetZoom();
  timeline.zoomTo(finding.time - AROUND_A_SHAKE, finding.time + AROUND_A_SHAKE);
}
