/** Cuts a level at a few heights, so that hardly any floor on a plan lies over another. */
import type { Floor } from "../studies/audit/survey";

const MOST_STOREYS = 5;

/** Square metres. Less overlap than this, as under a ledge, is not worth a storey. */
const LEAST_OVERLAP = 4;

/** Metres. A cut lies this far under the floors above it, so that a bump in one stays with it. */
const UNDER = 0.5;

type Gap = [low: number, high: number];

/** The heights at which a cut would part each square from the one over it. */
function gapsOf({ column, row, height, place }: Floor): Gap[] {
  const order = Uint32Array.from(place.keys())
    .filter((at) => place[at] >= 0)
    .sort((a, b) => row[a] - row[b] || column[a] - column[b] || height[a] - height[b]);
  const gaps: Gap[] = [];
  for (let at = 1; at < order.length; at++) {
    const [low, high] = [order[at - 1], order[at]];
    if (row[low] === row[high] && column[low] === column[high])
      gaps.push([height[low] + UNDER, height[high] - UNDER]);
  }
  return gaps;
}

/** The height that lies in the most gaps. */
function busiestHeight(gaps: Gap[]): number {
  const [lows, highs] = [0, 1].map((end) => Float64Array.from(gaps, (gap) => gap[end]).sort());
  let [best, most, opened] = [0, 0, 0];
  for (const [closed, height] of highs.entries()) {
    while (lows[opened] <= height) opened++;
    if (opened - closed > most) [best, most] = [height, opened - closed];
  }
  return best;
}

/** Ascending. */
export function storeyCuts(floor: Floor): number[] {
  const cuts: number[] = [];
  let gaps = gapsOf(floor);
  while (cuts.length < MOST_STOREYS - 1) {
    const cut = busiestHeight(gaps);
    const left = gaps.filter(([low, high]) => cut < low || cut > high);
    if ((gaps.length - left.length) * floor.step ** 2 < LEAST_OVERLAP) break;
    cuts.push(cut);
    gaps = left;
  }
  return cuts.sort((a, b) => a - b);
}
