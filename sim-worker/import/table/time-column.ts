/** Which column holds the time, and whether it is a clock or the length of each step. */
import { clockTime } from "./cells";
import { findNamed, findVectors, squashed, wordsOf } from "./column-names";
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

/** What rises along a rail, which has no time. */
const ALONG_A_RAIL = /dist|length|station|chain|param|progress|point|knot|roll|tilt|fov|^u$|id$/i;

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
  const isSuffixed = ({ name }: Column): boolean =>
    /^(t|ts) (?![xyzw]$)|(?<!\b[xyzw]) (t|ts)$/.test(wordsOf(name).join(" "));
  const clock = findNamed(clocks, CLOCK, /time|stamp|elapsed/) ?? clocks.find(isSuffixed);
  return clock ?? findNamed(columns, STEP, COUNTER);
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
  return sample.map(
    ({ [cell]: text = "" }) =>
      clockTime(text)?.reduce((whole, part) => whole + part) ?? Number(text.replace(",", ".")),
  );
}

export function showsClock({ sample }: Layout, { cell }: Column): boolean {
  return sample[0]?.[cell]?.includes(":") && clockTime(sample[0][cell]) !== null;
}

export function countsRows(layout: Layout, column: Column): boolean {
  const values = sampled(layout, column);
  const counts = values.every((value, at) => value === Math.round(values[0]) + at);
  return counts && !showsClock(layout, column);
}

/** Columns that keep rising and neither count the rows nor belong to a vector, whatever their names. */
export function risingColumns(layout: Layout): Column[] {
  const axes = findVectors(layout.columns).flatMap((vector) => Object.values(vector.axes));
  return numericColumns(layout).filter((column) => {
    const values = sampled(layout, column);
    const rises = values.every((value, at) => (at === 0 ? value >= 0 : value > values[at - 1]));
    const isClock = (rises && values.length > 2) || isRunningTotal(values);
    return isClock && !axes.includes(column) && !countsRows(layout, column);
  });
}

/** The second column, if the first counts the rows and the second runs as a clock does. */
export function clockAfterCounter(layout: Layout): Column | undefined {
  const [first, second] = numericColumns(layout);
  return risingColumns(layout).includes(second) && countsRows(layout, first) ? second : undefined;
}

/** The time of a log whose positions are known: by its name, or else the first that has none, or that runs. */
export function timeBesidePositions(layout: Layout): Column | undefined {
  const scalars = layout.header && !layout.isConsole ? [] : numericColumns(layout);
  const unnamed = scalars.filter(({ name, part }) => !name && part === undefined);
  return (
    findTime(layout.columns) ??
    unnamed.find((column) => column === clockAfterCounter(layout)) ??
    unnamed[0] ??
    risingColumns(layout).find(({ name }) => !ALONG_A_RAIL.test(name))
  );
}
