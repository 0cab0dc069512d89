/** Which column holds the time, and whether it is a clock or the length of each step. */
import { findNamed, squashed } from "./column-names";
import { numericColumns, type Column, type Layout } from "./layout";

const UNIT = "(in)?(s|secs?|seconds|ms|millis(econds)?|[uµ]s|micro(second)?s|ns|nano(second)?s)?$";
const CLOCK = new RegExp(
  `^(t|time|timestamp|stamp|ts|elapsed|zeit|temps|tiempo|tempo)?${UNIT}(?<=.)`,
);
const STEP = new RegExp(
  `^(time|frame|game|world)?(unscaled|fixed|smooth|physics)?(dt|delta(t|time)?|timestep|frame(times?|length|duration|ms)|msperframe)${UNIT}`,
);
const COUNTER = /^(frame|tick)s?(number|no|index|count|id)?$/;

/** Times that say how long something took, or how fast time runs. */
const NOT_A_CLOCK = /delta|^dt|frametime|scale|thread|[cg]putime/;

export function isStep(column: Column): boolean {
  return STEP.test(squashed(column));
}

/** A column that is called a clock and nothing more. */
export function findClock(columns: Column[]): Column | undefined {
  return findNamed(columns, CLOCK);
}

/** A clock is better than steps, whose rounding adds up, and steps are better than a count of frames. */
export function findTime(columns: Column[]): Column | undefined {
  const clocks = columns.filter((column) => !isStep(column) && !NOT_A_CLOCK.test(squashed(column)));
  return findNamed(clocks, CLOCK, /time|stamp|elapsed/) ?? findNamed(columns, STEP, COUNTER);
}

/** Whether values keep rising, as a clock's do and frames' lengths do not. It may start again. */
export function isRunningTotal(values: ArrayLike<number>): boolean {
  const steps = values.length - 1;
  let [rises, falls] = [0, 0];
  for (let at = 0; at < steps; at++) {
    if (values[at + 1] > values[at]) rises++;
    else if (values[at + 1] < values[at]) falls++;
  }
  if (rises >= 7) return rises >= steps / 4 && rises >= 10 * falls;
  // A few lengths can rise by chance, but not from nothing and not evenly.
  if (steps < 2 || rises < steps) return false;
  const mean = (values[steps] - values[0]) / steps;
  const isEven = Array.from({ length: steps }, (_, at) => values[at + 1] - values[at]).every(
    (step) => Math.abs(step - mean) < 0.1 * mean,
  );
  return values[0] === 0 || (steps >= 4 && (isEven || values[steps] > 4 * values[0]));
}

function sampled({ sample }: Layout, { cell }: Column): number[] {
  return sample.map((row) => Number(row[cell]?.replace(",", ".")));
}

export function countsRows(layout: Layout, column: Column): boolean {
  return sampled(layout, column).every(
    (value, at, all) => Number.isInteger(value) && (at === 0 || value === all[at - 1] + 1),
  );
}

/** The second column, if the first counts the rows and the second runs as a clock does. */
export function clockAfterCounter(layout: Layout): Column | undefined {
  const [first, second] = numericColumns(layout);
  if (!second || first.part !== undefined || second.part !== undefined) return undefined;
  const values = sampled(layout, second);
  const runs = values[0] >= 0 && values.every((value, at) => at === 0 || value > values[at - 1]);
  return runs && values.length > 2 && countsRows(layout, first) ? second : undefined;
}

/** The time of a log whose positions are known: by its name, or else the first number that has none. */
export function timeBesidePositions(layout: Layout): Column | undefined {
  const unnamed = layout.header && !layout.isConsole ? [] : numericColumns(layout);
  return (
    findTime(layout.columns) ??
    [clockAfterCounter(layout), ...unnamed].find(
      (column) => column && unnamed.includes(column) && !column.name && column.part === undefined,
    )
  );
}
