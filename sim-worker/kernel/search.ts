/** The index of the last entry of ascending `values` that is at most `value`, or −1. */
export function lastAtOrBefore(values: ArrayLike<number>, value: number): number {
  let low = -1;
  let high = values.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (values[middle] <= value) low = middle;
    else high = middle;
  }
  return low;
}

/** Closes in on where `holds` turns from false at `failing` to true at `passing`. Returns a pass. */
export function bisect(
  failing: number,
  passing: number,
  holds: (value: number) => boolean,
  halvings = 50,
): number {
  for (let count = 0; count < halvings; count++) {
    const middle = (failing + passing) / 2;
    if (holds(middle)) passing = middle;
    else failing = middle;
  }
  return passing;
}

/** The same by ratio, for values that span powers of ten. */
export const bisectByRatio: typeof bisect = (failing, passing, holds, halvings) =>
  Math.exp(bisect(Math.log(failing), Math.log(passing), (log) => holds(Math.exp(log)), halvings));

/** Where `cost`, which falls and then rises between `low` and `high`, is least. */
export function goldenMinimum(low: number, high: number, cost: (value: number) => number): number {
  const share = (Math.sqrt(5) - 1) / 2;
  // A cost that is flat far from its least would mislead the search, so a scan brackets it first.
  const stride = (high - low) / 24;
  const costs = Array.from({ length: 25 }, (_, index) => cost(low + index * stride));
  const best = low + costs.indexOf(Math.min(...costs)) * stride;
  let [from, to] = [Math.max(low, best - stride), Math.min(high, best + stride)];
  for (let count = 0; count < 30; count++) {
    const [left, right] = [to - share * (to - from), from + share * (to - from)];
    if (cost(left) < cost(right)) to = right;
    else from = left;
  }
  return (from + to) / 2;
}
