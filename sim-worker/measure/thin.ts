import { lastAtOrBefore } from "../kernel/search";

type Span = readonly [number, number];

interface Thinned {
  xs: number[];
  /** uPlot knows a gap only as `null`. */
  ys: (number | null)[];
  /** The lowest and highest value. Reversed if there is none. */
  span: Span;
  /** Several points fell on each pixel. */
  isDense: boolean;
}

/**
 * The points in view and one on either side, with at most the lowest and the highest for each of
 * `columns`. No spike is lost, and an hour of frames draws as fast as a second.
 */
export function thin(
  t: Float64Array,
  values: Float64Array,
  [from, to]: Span,
  columns: number,
): Thinned {
  const first = Math.max(0, lastAtOrBefore(t, from));
  const end = Math.min(t.length, lastAtOrBefore(t, to) + 2);
  const stride = Math.max(1, Math.floor((end - first) / Math.max(1, columns)));
  const xs: number[] = [];
  const ys: (number | null)[] = [];
  let low = Infinity;
  let high = -Infinity;

  for (let start = first; start < end; start += stride) {
    let lowest = -1;
    let highest = -1;
    let least = Infinity;
    let most = -Infinity;
    for (let index = start, stop = Math.min(end, start + stride); index < stop; index++) {
      const value = values[index];
      if (value < least && value > -Infinity) {
        least = value;
        lowest = index;
      }
      if (value > most && value < Infinity) {
        most = value;
        highest = index;
      }
    }
    if (lowest < 0) {
      xs.push(t[start]);
      ys.push(null);
      continue;
    }
    const [earlier, later] = lowest < highest ? [lowest, highest] : [highest, lowest];
    xs.push(t[earlier]);
    ys.push(values[earlier]);
    if (later > earlier) {
      xs.push(t[later]);
      ys.push(values[later]);
    }
    low = Math.min(low, least);
    high = Math.max(high, most);
  }
  return { xs, ys, span: [low, high], isDense: stride > 1 };
}
