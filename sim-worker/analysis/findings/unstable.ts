import { LAW, SOLVER, type Follow } from "../../../presets/schema/follow";
import type { Preset } from "../../../presets/schema/preset";
import type { Run } from "../../scenario/run";
import { formatNumber, formatSeconds, roundToDigits } from "../../units";
import { isStableRun, longestStableStep, longestStep } from "../stability";
import { finding, toFix, type Finding } from "./finding";
import { exactSpring, frameClamp } from "./remedies";

/** Seconds. A clamp below one frame at 30 fps would slow the camera down in ordinary play. */
const SHORTEST_USEFUL_CLAMP = 1 / 30;

function methodName({ law, solver }: Follow): string {
  return law === "spring" ? SOLVER.options[solver] : LAW.options[law];
}

/** The first whole rate whose steps are all shorter than `longestStep`. */
function lowestSafeRate(longestStep: number): number {
  return Math.floor(1 / longestStep + 1e-6) + 1;
}

export function unstable(run: Run): Finding | null {
  if (isStableRun(run)) return null;
  const { preset, scenario, fps, diverged, trace } = run;
  const { follow, timestep } = preset;
  const dt = longestStep(run);

  const longest = longestStableStep(follow);
  const fixed = timestep.mode === "fixed";
  const unit = fixed ? "Hz" : "fps";
  const safeRate = lowestSafeRate(longest);
  const bound =
    longest > 0
      ? `is stable only for steps under ${formatSeconds(longest)}, and these reach ${formatSeconds(dt)}. The lowest safe ${fixed ? "tick" : "frame"} rate is ${formatNumber(safeRate)} ${unit}.`
      : "gains energy on every step, at any rate that a game could run.";
  return finding({
    id: "unstable",
    severity: "error",
    step: "timestep",
    symptom: `The camera shakes harder and harder at ${formatNumber(fixed ? timestep.hz : fps)} ${unit}.`,
    cause: `With these settings, ${methodName(follow)} ${bound}`,
    scenario: scenario.name,
    ...(diverged && { time: trace.t[trace.t.length - 1] }),
    // The feel to keep is the one at a rate where the law still behaves.
    fix: toFix(
      preset,
      exactSpring(preset, longest > 0 ? Math.min(10_000, Math.max(60, 4 * safeRate)) : 60),
    ),
  });
}

/** Only a step a frame is exposed to long frames: a fixed tick never changes its length. */
export function clampTooLong(preset: Preset): Finding | null {
  const { follow, timestep } = preset;
  if (timestep.mode === "fixed") return null;
  const longest = longestStableStep(follow);
  if (timestep.maxFrameDt < longest) return null;
  const clamp = roundToDigits(0.8 * longest, 2);
  return finding({
    id: "clamp-too-long",
    severity: "warning",
    step: "timestep",
    symptom: "A hitch can throw the camera.",
    cause: `The frame clamp lets through steps of ${formatSeconds(timestep.maxFrameDt)}, but ${methodName(follow)} is stable only under ${formatSeconds(longest)}, which is ${formatNumber(lowestSafeRate(longest))} fps and up.`,
    fix: toFix(preset, clamp >= SHORTEST_USEFUL_CLAMP ? frameClamp(clamp) : exactSpring(preset)),
  });
}
