import type { Subject } from "../../../presets/cameras";
import type { Pair } from "../../../presets/schema/field";
import type { GoalName } from "../../../presets/schema/goals";
import type { Scenario } from "../../../presets/schema/scenario";
import type { Follow } from "../../../presets/schema/follow";
import { nearestExactSpring } from "../../measure/convert";
import { pastTheEnd } from "../../findings/past-the-end";
import { restingPlace } from "../../findings/picture/remedies";
import { DEFAULT_FPS, runScenario } from "../../scenario/run";
import type { Trace } from "../../scenario/trace";
import { steadyLag, type StepResponse } from "../../measure/feel";
import { goalFigures, missedGoals, type GoalFigures } from "../../measure/goals";
import { shownPicture, type ShownPicture } from "./shown-picture";
import { stagePlots, type StagePlots } from "./stage-plots";
import { screenJitter } from "../../measure/jitter";
import { measure, measureArrival, SETTLE_BAND, type Metrics } from "../../measure/metrics";
import { drawnTrace, liveliestAxis, plotTrace, type Plot, type PlotAxis } from "../../measure/plot";
import { isStableRun } from "../../measure/stability";
import { quotedSpeed } from "../../measure/target-speed";

/** Another screen than the preset's own, on which to look at a scenario. */
export interface Look {
  aspect?: number;
  fps?: number;
}

interface TuneRequest extends Subject<"goals" | "level" | "rail" | "world">, Look {
  scenario: Scenario;
  /** `null` picks the axis on which the most happens. */
  axis: PlotAxis | null;
  /** m/s at which to give the lag. Absent: the goal's speed, or else the target's. */
  lagSpeed?: number;
}

/** All that the Tune workspace draws for one set of settings. */
export interface TuneView {
  trace: Trace;
  picture: ShownPicture;
  /** Whether there is anything that could hide the target. */
  hasLevel: boolean;
  /** Where a standing target is on the preset's own screen, with no framing on screen. */
  restingPlace: Pair;
  plot: Plot;
  stable: boolean;
  /** What the follow settings become when damping is tuned on a law that has none. */
  asSpring: Follow;
  stages: StagePlots;
  response: StepResponse;
  goalFigures: GoalFigures;
  missedGoals: GoalName[];
  lag: { speed: number; metres: number | null };
  metrics: Metrics;
  jitterPixels: number;
  /** Metres on either side of the target within which this run counts as settled. */
  settleBand: number | null;
  /** In words, the keys and events that the scenario ends too soon for. */
  unreached: string | null;
}

export function tuneView(request: TuneRequest): TuneView {
  const { camera, goals, scenario, axis, lagSpeed, aspect, fps } = request;
  const shown = aspect ? { ...camera, lens: { ...camera.lens, aspect } } : camera;
  const run = runScenario({ ...request, camera: shown }, scenario, { withMarks: true, fps });
  const trace = drawnTrace(run);
  const picture = shownPicture({ ...run, trace }, request);
  const unframed = { ...camera, framing: { ...camera.framing, screen: undefined } };
  const speed = lagSpeed ?? (goals.maxLag === null ? quotedSpeed(run) : goals.lagSpeed);
  const { deadZone, bounds, screen } = camera.framing;
  const arrival = deadZone || bounds || screen ? null : measureArrival(trace);
  const late = pastTheEnd(scenario, [scenario]);
  const figures = goalFigures(camera, goals);
  return {
    trace,
    picture,
    hasLevel: run.level !== null,
    restingPlace: restingPlace({ run: { ...run, camera: unframed }, picture, standards: request }),
    plot: plotTrace(trace, axis ?? liveliestAxis(run)),
    stable: isStableRun(run),
    asSpring: nearestExactSpring(camera, DEFAULT_FPS, "lag"),
    stages: stagePlots(camera, trace),
    response: { settleTime: figures.settleTime, overshoot: figures.maxOvershoot },
    goalFigures: figures,
    missedGoals: missedGoals(goals, figures),
    lag: { speed, metres: steadyLag(camera, speed) },
    metrics: measure(trace),
    jitterPixels: screenJitter(run).size,
    settleBand: arrival && SETTLE_BAND * arrival.distance,
    unreached: late && `${late.symptom} ${late.cause}`,
  };
}
