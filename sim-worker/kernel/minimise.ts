/** Where `cost` is least, near `start`, by Nelder and Mead's simplex. `steps` sizes the first one. */
export function minimise(
  cost: (point: number[]) => number,
  start: number[],
  steps: number[],
  rounds = 160,
): number[] {
  const judge = (point: number[]): { point: number[]; cost: number } => {
    const value = cost(point);
    return { point, cost: Number.isNaN(value) ? Infinity : value };
  };
  const corners = steps.map((step, axis) => start.with(axis, start[axis] + step));
  let simplex = [start, ...corners].map(judge);
  for (let round = 0; round < rounds; round++) {
    simplex.sort((a, b) => a.cost - b.cost);
    const [best, worst] = [simplex[0], simplex[start.length]];
    const isSettled = (step: number, axis: number): boolean =>
      Math.abs(worst.point[axis] - best.point[axis]) < 1e-5 * Math.abs(step);
    if (steps.every(isSettled)) break;
    const middle = start.map(
      (_, axis) =>
        simplex.slice(0, -1).reduce((sum, { point }) => sum + point[axis], 0) / start.length,
    );
    const beyond = (share: number): typeof best =>
      judge(middle.map((value, axis) => value + share * (value - worst.point[axis])));
    let next = beyond(1);
    if (next.cost < best.cost) {
      const further = beyond(2);
      if (further.cost < next.cost) next = further;
    } else if (next.cost >= simplex[start.length - 1].cost)
      next = beyond(next.cost < worst.cost ? 0.5 : -0.5);
    if (next.cost < worst.cost) simplex[start.length] = next;
    else
      simplex = simplex.map(({ point }) =>
        judge(point.map((value, axis) => (value + best.point[axis]) / 2)),
      );
  }
  return simplex.sort((a, b) => a.cost - b.cost)[0].point;
}
