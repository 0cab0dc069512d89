/** Row i reads below[i]·x[i−1] + diagonal[i]·x[i] + above[i]·x[i+1]. The diagonal must dominate. */
export interface Tridiagonal {
  below: Float64Array;
  diagonal: Float64Array;
  above: Float64Array;
}

/** The Thomas algorithm. The two corner entries are ignored. */
export function solveOpen(
  { below, diagonal, above }: Tridiagonal,
  right: Float64Array,
): Float64Array {
  const count = right.length;
  const x = new Float64Array(count);
  const carried = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    const pivot = diagonal[row] - (row > 0 ? below[row] * carried[row - 1] : 0);
    carried[row] = above[row] / pivot;
    x[row] = (right[row] - (row > 0 ? below[row] * x[row - 1] : 0)) / pivot;
  }
  for (let row = count - 2; row >= 0; row--) x[row] -= carried[row] * x[row + 1];
  return x;
}

/** Indices wrap round. The corners are a rank-one update, undone by the Sherman–Morrison formula. */
export function solveCyclic(system: Tridiagonal, right: Float64Array): Float64Array {
  const last = right.length - 1;
  const shift = -system.diagonal[0];
  const cornerShare = system.below[0] / shift;
  const open = { ...system, diagonal: system.diagonal.slice() };
  open.diagonal[0] -= shift;
  open.diagonal[last] -= system.above[last] * cornerShare;
  const update = new Float64Array(right.length);
  update[0] = shift;
  update[last] = system.above[last];

  const x = solveOpen(open, right);
  const z = solveOpen(open, update);
  const amount = (x[0] + cornerShare * x[last]) / (1 + z[0] + cornerShare * z[last]);
  return x.map((value, row) => value - amount * z[row]);
}
