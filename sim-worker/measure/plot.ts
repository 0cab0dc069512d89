import type { Run } from "../scenario/run";
import { firstFrames, lengths, type Trace, type VectorSeries } from "../scenario/trace";
import { lagAt, rateOfChange } from "./metrics";
import { AXES, isStableRun } from "./stability";

/** One axis, or the length of each vector. */
export type PlotAxis = 0 | 1 | 2 | "length";

/** A trace reduced to one number a frame, for charts. */
export interface Plot {
  axis: PlotAxis;
  t: Float64Array;
  target: Float64Array;
  position: Float64Array;
  velocity: Float64Array;
  acceleration: Float64Array;
  /** Target minus followed point. */
  error: Float64Array;
}

/** A run that strays this many times the size of its scenario has shown all there is to see. */
const RUNAWAY = 20;

/** On each axis, the metres that the target covers, counting where the camera starts. */
function spansOf({ target, followed }: Trace): number[] {
  return target.map((values, axis) => {
    let [low, high] = [followed[axis][0], followed[axis][0]];
    for (let index = 0; index < values.length; index++) {
      low = Math.min(low, values[index]);
      high = Math.max(high, values[index]);
    }
    return high - low;
  });
}

/** The axis on which the most happens. */
export function liveliestAxis({ scenario, trace }: Run): PlotAxis {
  if (scenario.target.kind === "jump") return 1;
  const spans = spansOf(trace);
  return AXES.find((axis) => spans[axis] >= 0.9 * Math.max(...spans)) ?? 0;
}

/** What to draw of a run. An unstable one stops where it runs away, to show how that begins. */
export function drawnTrace(run: Run): Trace {
  const { trace } = run;
  if (isStableRun(run)) return trace;
  const size = Math.max(1, ...spansOf(trace));
  const away = trace.t.findIndex((_, frame) => lagAt(trace, frame) > RUNAWAY * size);
  return away < 0 ? trace : firstFrames(trace, away + 1);
}

function reduceTo(axis: PlotAxis, column: (axis: number) => Float64Array): Float64Array {
  return axis === "length" ? lengths(AXES.map(column)) : column(axis);
}

export function plotError({ target, followed }: Trace, axis: PlotAxis): Float64Array {
  return reduceTo(axis, (each) => difference(target[each], followed[each]));
}

export function plotTrace(trace: Trace, axis: PlotAxis): Plot {
  const { t, target, followed, velocity } = trace;
  const reduce = reduceTo.bind(null, axis);
  // A position has no length, so that view shows the distance from where the camera started.
  const place = (series: VectorSeries): Float64Array =>
    reduce((each) =>
      axis === "length" ? series[each].map((value) => value - followed[each][0]) : series[each],
    );
  return {
    axis,
    t,
    target: place(target),
    position: place(followed),
    velocity: reduce((each) => velocity[each]),
    acceleration: reduce((each) => rateOfChange(trace, velocity[each])),
    error: plotError(trace, axis),
  };
}

export function difference(a: Float64Array, b: Float64Array): Float64Array {
  const result = new Float64Array(a.length);
  for (let index = 0; index < a.length; index++) result[index] = a[index] - b[index];
  return result;
}
