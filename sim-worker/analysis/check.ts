import { InputError } from "../../presets/input-error";
import { MAX_STEPS } from "../../presets/limits";
import type { Preset } from "../../presets/schema/preset";
import type { Scenario } from "../../presets/schema/scenario";
import { followOnly } from "../scenario/rig-config";
import { DEFAULT_FPS, runScenario, type Run } from "../scenario/run";
import { formatNumber } from "../units";
import { stepResponse, type StepResponse } from "./feel";
import { boundsOnView } from "./findings/bounds";
import {
  missingInterpolation,
  targetClockMismatch,
  timeLostToClamp,
  timerDrift,
} from "./findings/clocks";
import { pivotInside, viewBlocked } from "./findings/collision";
import type { Finding } from "./findings/finding";
import { frameRateDependent } from "./findings/frame-rate";
import { otherGoals, overshootGoal, settleGoal } from "./findings/goals";
import { inheritedVelocity, lowDamping } from "./findings/overshoot";
import { clampTooLong, unstable } from "./findings/unstable";
import { limitTooLow } from "./findings/velocity-limit";
import { precisionBudget } from "./precision/findings";
import { railFindings } from "./rail/findings";
import { CHECK_RATES, runAtRates, spreadOf, type Spread } from "./spread";

/** Steps at one frame rate, over all of a preset's scenarios. */
const MAX_CHECKED_STEPS = 2 * MAX_STEPS;

/** Errors first. A target that shakes leads them, because it spreads the cameras' paths too. */
function ranked(findings: (Finding | null | undefined)[]): Finding[] {
  const rank = ({ id, severity }: Finding): number =>
    id === "target-clock-mismatch" ? 0 : severity === "error" ? 1 : 2;
  return findings.flatMap((each) => each ?? []).sort((a, b) => rank(a) - rank(b));
}

function firstOf(runs: readonly Run[], look: (run: Run) => Finding | null): Finding | null {
  for (const run of runs) {
    const found = look(run);
    if (found) return found;
  }
  return null;
}

function usualRun(runs: readonly Run[]): Run {
  return runs.find((run) => run.fps === DEFAULT_FPS) ?? runs[0];
}

/** Findings that belong to one scenario, from its runs at one or more frame rates. */
function scenarioFindings(runs: readonly Run[], response: StepResponse): (Finding | null)[] {
  const usual = usualRun(runs);
  // Look-ahead and a dead zone keep the camera off the target on purpose.
  const plain = followOnly(usual.preset);
  const bare = plain === usual.preset ? usual : runScenario(plain, usual.scenario, usual.frames);
  return [
    targetClockMismatch(runs),
    timeLostToClamp(runs),
    timerDrift(usual),
    inheritedVelocity(bare, response),
    limitTooLow(bare),
    viewBlocked(usual),
    pivotInside(usual),
  ];
}

/** What one run shows. Once a rig is unstable, every other symptom is just noise. */
export function runFindings(run: Run): Finding[] {
  const diverging = unstable(run);
  if (diverging) return [diverging];
  const response = stepResponse(run.preset);
  return ranked([
    lowDamping(run.preset, response),
    missingInterpolation([run]),
    boundsOnView(run),
    ...scenarioFindings([run], response),
  ]);
}

function refuseTooMuchWork({ scenarios, timestep }: Preset, rates: readonly number[]): void {
  const seconds = scenarios.reduce((sum, { duration }) => sum + duration, 0);
  const steps = seconds * Math.max(...rates, timestep.mode === "fixed" ? timestep.hz : 0);
  if (steps <= MAX_CHECKED_STEPS) return;
  throw new InputError(
    `The scenarios last ${formatNumber(seconds)} s in all, which is ${formatNumber(steps)} steps, and a check may have ${formatNumber(MAX_CHECKED_STEPS)}. Shorten their duration or remove some.`,
  );
}

export interface CheckOptions {
  /** Ascending frame rates. */
  rates?: readonly number[];
  /** The frame rate whose feel a fix should keep. */
  tunedAt?: number;
}

/** Everything that is wrong with a preset: its goals, and each scenario at each frame rate. */
export function checkPreset(preset: Preset, options: CheckOptions = {}): Finding[] {
  const { rates = CHECK_RATES, tunedAt = DEFAULT_FPS } = options;
  refuseTooMuchWork(preset, rates);
  const steadyRuns = (scenario: Scenario): Run[] =>
    runAtRates(preset, { ...scenario, pacing: undefined }, rates);
  const response = stepResponse(preset);
  const perScenario: (Finding | null)[] = [];
  let judder: Finding | null = null;
  let misfit: Finding | null = null;
  let widest: { runs: Run[]; spread: Spread } | undefined;

  for (const scenario of preset.scenarios) {
    const runs = runAtRates(preset, scenario, rates);
    const all = scenario.frames ? [...runs, runScenario(preset, scenario)] : runs;
    const diverging = firstOf(all, unstable);
    if (diverging) return [diverging, ...railFindings(preset)];
    perScenario.push(...scenarioFindings(all, response));
    judder ??= missingInterpolation(all);
    const pushed = boundsOnView(usualRun(all));
    misfit ??= pushed;
    // Each frame rate catches a throw at a different moment, which is no fault of the timestep.
    if (pushed?.severity === "error") continue;
    // Hitches and noise fall differently at each rate, so the rig is judged on steady frames.
    const steady = scenario.pacing ? steadyRuns(scenario) : runs;
    const spread = spreadOf(steady);
    if (!widest || spread.distance > widest.spread.distance) widest = { runs: steady, spread };
  }

  return ranked([
    widest && frameRateDependent(widest.runs, widest.spread, tunedAt),
    misfit,
    judder,
    clampTooLong(preset),
    // A missed overshoot goal names low damping as its cause, so the two are never both raised.
    overshootGoal(preset, response) ?? lowDamping(preset, response),
    settleGoal(preset, response),
    ...otherGoals(preset),
    ...perScenario,
    ...railFindings(preset),
    precisionBudget(preset),
  ]);
}
