import type { Knot, RailShape } from "./shape";
import { solveCyclic, solveOpen } from "./tridiagonal";

/** One axis of a rail's segments. All three are in metres per unit of a segment's own parameter. */
export interface AxisSegments {
  chords: Float64Array;
  leaving: Float64Array;
  arriving: Float64Array;
}

/** The slope at each knot of the parabola through it and its neighbours. Open ends are mirrored. */
function catmullRomSlopes(
  slopes: Float64Array,
  spans: Float64Array,
  closed: boolean,
): Float64Array {
  const count = slopes.length;
  return new Float64Array(closed ? count : count + 1).map((_, knot) => {
    const before = closed ? (knot + count - 1) % count : Math.max(0, knot - 1);
    const after = Math.min(knot, count - 1);
    const weighted = slopes[before] * spans[after] + slopes[after] * spans[before];
    return weighted / (spans[before] + spans[after]);
  });
}

/** The slopes that make second derivatives meet. Open ends are natural: theirs is zero. */
function splineSlopes(slopes: Float64Array, spans: Float64Array, closed: boolean): Float64Array {
  const count = slopes.length;
  const knots = closed ? count : count + 1;
  const [below, above, right] = [0, 0, 0].map(() => new Float64Array(knots));
  for (let knot = 0; knot < knots; knot++) {
    const before = (knot + count - 1) % count;
    const after = knot % count;
    const isFirst = !closed && knot === 0;
    const isLast = !closed && knot === count;
    below[knot] = isFirst ? 0 : isLast ? 1 : spans[after] / (spans[before] + spans[after]);
    above[knot] = 1 - below[knot];
    right[knot] = 3 * (below[knot] * slopes[before] + above[knot] * slopes[after]);
  }
  const system = { below, diagonal: new Float64Array(knots).fill(2), above };
  return closed ? solveCyclic(system, right) : solveOpen(system, right);
}

/** `spans` holds each segment's knot interval. */
export function axisSegments(
  { kind, closed }: RailShape,
  knots: readonly Knot[],
  spans: Float64Array,
  axis: number,
): AxisSegments {
  const next = (segment: number): number => (segment + 1) % knots.length;
  const chords = spans.map((_, at) => knots[next(at)].position[axis] - knots[at].position[axis]);
  if (kind === "polyline") return { chords, leaving: chords, arriving: chords };
  if (kind === "bezier") {
    return {
      chords,
      leaving: spans.map((_, at) => 3 * (knots[at].out?.[axis] ?? 0)),
      arriving: spans.map((_, at) => -3 * (knots[next(at)].in?.[axis] ?? 0)),
    };
  }
  const chordSlopes = chords.map((chord, at) => chord / spans[at]);
  const slopes = (kind === "c2" ? splineSlopes : catmullRomSlopes)(chordSlopes, spans, closed);
  return {
    chords,
    leaving: spans.map((span, at) => slopes[at] * span),
    arriving: spans.map((span, at) => slopes[next(at)] * span),
  };
}
