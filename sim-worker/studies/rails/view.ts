import type { Subject } from "../../../presets/cameras";
import { tolerancesOf } from "../../../presets/schema/rail";
import type { Scenario } from "../../../presets/schema/scenario";
import { Quat } from "../../kernel/quat";
import { railJourney, requireRail } from "../../scenario/rail-config";
import { chaseScenario, travelRail } from "../../scenario/ride";
import { lengths, readRotation, type Trace } from "../../scenario/trace";
import { DEGREES } from "../../../common/units";
import { rateOfChange } from "../../measure/metrics";
import { drawRail, type RailDrawing } from "./drawing";
import { checkJoints, CHECKS, type Check, type Joint } from "../../measure/rail/joints";

/** Frames drawn of one trip: two minutes at 60 fps. A longer trip is drawn at a lower rate. */
const MOST_FRAMES = 7200;

/** Joints listed. A rail with more has only those that fail listed, up to this many. */
const MOST_JOINTS = 200;

export interface RailRequest extends Subject<"level" | "rail"> {
  scenario: Scenario;
}

/** All that the Rails workspace draws. */
export interface RailView {
  length: number;
  duration: number;
  drawing: RailDrawing;
  jointCount: number;
  joints: Joint[];
  /** For each step of the check: the largest jump, and how many joints fail there first. */
  summary: Record<Check, { largest: number; failures: number }>;
  /** A scenario in which the target rides this rail. */
  chase: Scenario;
  trace: Trace;
  /** The camera's, on each frame: m/s, m/s², m/s³ and °/s. */
  speed: Float64Array;
  acceleration: Float64Array;
  jerk: Float64Array;
  angularSpeed: Float64Array;
}

function angularSpeeds(trace: Trace): Float64Array {
  const [before, after] = [new Quat(), new Quat()];
  return trace.t.map((time, frame) => {
    if (frame === 0) return NaN;
    const angle = readRotation(before, trace, frame - 1).angleTo(readRotation(after, trace, frame));
    return (angle * DEGREES) / (time - trace.t[frame - 1]);
  });
}

export function railView(request: RailRequest): RailView {
  const rail = requireRail(request.rail);
  const journey = railJourney(rail);
  const joints = checkJoints(journey, tolerancesOf(rail));
  const summarise = (check: Check): RailView["summary"][Check] => ({
    largest: joints.reduce((most, joint) => Math.max(most, joint.jumps[check]), 0),
    failures: joints.filter((joint) => joint.fails === check).length,
  });
  const listed = joints.length <= MOST_JOINTS ? joints : joints.filter((joint) => joint.fails);

  const trace = travelRail(request, request.scenario, MOST_FRAMES);
  // The first frame has none before it, so it has no rate of change and is left as a gap.
  const derive = (column: Float64Array): Float64Array =>
    rateOfChange(trace, column).fill(NaN, 0, 1);
  const acceleration = trace.velocity.map(derive);
  return {
    length: journey.table.length,
    duration: journey.config.duration,
    drawing: drawRail(journey),
    jointCount: joints.length,
    joints: listed.slice(0, MOST_JOINTS),
    summary: Object.fromEntries(
      CHECKS.map((check) => [check, summarise(check)]),
    ) as RailView["summary"],
    chase: chaseScenario(rail),
    trace,
    speed: lengths(trace.velocity),
    acceleration: lengths(acceleration),
    jerk: lengths(acceleration.map(derive)),
    angularSpeed: angularSpeeds(trace),
  };
}
