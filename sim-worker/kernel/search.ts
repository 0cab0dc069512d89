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
