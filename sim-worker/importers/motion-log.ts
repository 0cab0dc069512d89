import { Quat } from "../kernel/quat";
import { isUnrealProfile } from "./frame-capture";
import { conventionOf, formatOf, type LogFormat } from "./log-format";
import { noteUnlikely } from "./plausibility";
import { median, type Contents, type Reading, type Track } from "./reading";
import { SourceSpace, UNITS_PER_METRE, type Angles, type Convention } from "./source-space";
import { splitTracks } from "./split-tracks";
import * as names from "./table/column-names";
import { numericColumns, type Column, type Layout } from "./table/layout";
import type { Rows, Table } from "./table/table";
import {
  clockAfterCounter,
  countsRows,
  findTime,
  isStep,
  timeBesidePositions,
} from "./table/time-column";
import { secondsOf } from "./table/time-unit";

type Place = (Column | undefined)[];

/** The columns of one thing that moves. */
interface Body {
  name: string;
  place: Place;
  /** x, y, z, w */
  quaternion?: Column[];
  /** Yaw, pitch and roll; or turns about X, Y and Z. */
  angles?: Place;
  turns?: Place;
}

interface Plan {
  format: LogFormat;
  time: Column;
  bodies: Body[];
  why: string;
  convention: Convention;
}

export function namedBodies(columns: Column[]): Body[] {
  const vectors = names.findVectors(columns);
  const places = vectors.filter(({ role }) => role === "place");
  // A log of a camera and what it follows is, by default, about what it follows.
  const rank = ({ owner }: names.Vector): number =>
    Number(/cam/.test(owner)) - Number(/target|player/.test(owner));
  places.sort((a, b) => rank(a) - rank(b));
  return places.map(({ name, owner, axes }, index) => {
    const isOwn = (other: string): boolean =>
      other === owner ||
      (index === 0 && !/cam|look/.test(other) && !places.some((each) => each.owner === other));
    const turn = vectors.find((each) => each.role === "turn" && isOwn(each.owner))?.axes;
    const angle = (word: RegExp): Column | undefined =>
      columns.find((column) => {
        const words = names
          .wordsOf(column.name)
          .filter((each) => !/^(rot|rotation|angle|deg|degrees|rad|radians|°)$/.test(each));
        return word.test(words.at(-1) ?? "") && isOwn(words.slice(0, -1).join(" "));
      });
    const body: Body = {
      name: places.length > 1 ? name : "",
      place: [axes.x, axes.y, axes.z],
    };
    const yaw = angle(/^(yaw|heading|facing)$/);
    if (turn?.x && turn.y && turn.z && turn.w) body.quaternion = [turn.x, turn.y, turn.z, turn.w];
    else if (yaw) body.angles = [yaw, angle(/^pitch$/), angle(/^roll$/)];
    else if (turn?.z) body.turns = [turn.x, turn.y, turn.z];
    // Two angles are a mouse look, whose X is the turn from side to side.
    else if (turn) body.angles = [turn.x, turn.y];
    return body;
  });
}

function noteSecondClock(layout: Layout, reading: Reading): void {
  if (reading.options.columns || layout.header || !clockAfterCounter(layout)) return;
  const columns = numericColumns(layout).length > 4 ? "2,3,4,5" : "2,3,4,-";
  reading.note(
    `Column 1 is taken as the time, but it may only count the rows. If column 2 is the time, use --columns ${columns}.`,
  );
}

/** With no names, the layouts of TUM, EuRoC and .chan are told by their shape. */
function planByShape(layout: Layout, reading: Reading): Omit<Plan, "convention"> {
  const numeric = numericColumns(layout);
  const [time, ...rest] = numeric;
  if (numeric.length < 3)
    reading.fail(
      `has no time and position that Camfeel can find among ${names.listColumns(reading)}. Name them with --columns time,x,y,z.`,
    );
  const rows = layout.sample
    .slice(0, 20)
    .map((row) => numeric.map(({ cell }) => Number(row[cell]?.replace(",", "."))));
  const isUnit = rows.every((row) => Math.abs(Math.hypot(...row.slice(4, 8)) - 1) < 0.02);
  const body: Body = { name: "", place: rest.slice(0, 3) };
  const plan = {
    time,
    bodies: [body],
    why: "They have no names that Camfeel knows, so they are taken in order.",
  };
  if (numeric.length === 8 && isUnit) {
    body.quaternion = rest.slice(3, 7);
    return { ...plan, format: "TUM trajectory" };
  }
  if (numeric.length === 17 && isUnit) {
    body.quaternion = [...rest.slice(4, 7), rest[3]];
    return { ...plan, format: "EuRoC ground truth" };
  }
  if ((numeric.length === 7 || numeric.length === 8) && countsRows(layout, time)) {
    if (!/\.chan$/i.test(reading.fileName)) noteSecondClock(layout, reading);
    body.turns = rest.slice(3, 6);
    return { ...plan, format: ".chan" };
  }
  const clock = numeric.length >= 5 && clockAfterCounter(layout);
  if (!clock) {
    noteSecondClock(layout, reading);
    return { ...plan, format: formatOf(layout) };
  }
  return {
    time: clock,
    bodies: [{ name: "", place: rest.slice(1, 4) }],
    why: "The first counts the rows and the second rises as a time does, so the position comes next.",
    format: formatOf(layout),
  };
}

function makePlan(layout: Layout, reading: Reading): Plan {
  const { columns } = layout;
  const chosen = names.chosenColumns(columns, reading, ["time", "x", "y", "z"]);
  const bodies = namedBodies(columns);
  const time = timeBesidePositions(layout);
  if (!chosen && bodies.length > 0 && !time) {
    reading.fail(
      `has no time among ${names.listColumns(reading)}. Name its column with --columns time,x,y,z, or log one on each line, as in "t=0.0167 x=1.5 y=0 z=2".`,
    );
  }
  if (!chosen && bodies.length === 0 && names.findNamed(columns, /^lat(itude)?$/)) {
    reading.fail(
      "has latitudes and longitudes. Convert them to metres, such as UTM's easting and northing.",
    );
  }
  if (
    !chosen &&
    bodies.length === 0 &&
    time &&
    layout.header &&
    time !== numericColumns(layout)[0]
  ) {
    reading.fail(
      `has no position among ${names.listColumns(reading)}. Name its columns with --columns time,x,y,z.`,
    );
  }
  const byName = time &&
    bodies.length > 0 && { format: formatOf(layout), time, bodies, why: "Their names say so." };
  const plan =
    byName || (chosen && numericColumns(layout).length < 3 ? null : planByShape(layout, reading));
  const format = plan?.format ?? "motion log";
  if (!chosen && plan)
    return { ...plan, convention: conventionOf(format, layout, plan.bodies[0].place, reading) };
  const [chosenTime, ...place] = chosen ?? [];
  if (!chosenTime || !place.some(Boolean))
    reading.fail("needs a time column, and at least one for the position.");
  const usual = plan?.bodies.find((body) =>
    body.place.some((column) => column && place.includes(column)),
  );
  const body = { ...usual, name: "", place };
  return {
    format,
    time: chosenTime,
    bodies: [body],
    why: "",
    convention: conventionOf(format, layout, place, reading),
  };
}

/** A program that writes decimal commas between commas leaves rows wider than their header. */
export function refuseShiftedColumns(layout: Layout, reading: Reading): void {
  const { header, width, separator, sample, skippedLines, columns } = layout;
  const isNamed =
    header !== null && (findTime(columns) ?? names.findVectors(columns)[0]) !== undefined;
  const isWide = isNamed && width > header.length && !isUnrealProfile(layout);
  const hasPadded =
    sample.some((row) => row.slice(1).some((cell) => /^0\d+$/.test(cell))) &&
    !sample.flat().join().includes(".");
  if (separator === "," && (isWide || (hasPadded && !header))) {
    reading.fail(
      "has more values in a row than columns. If its commas are decimal marks too, write it again with semicolons between the columns, or with decimal points.",
      skippedLines + 1,
    );
  }
  if (isWide)
    reading.fail(
      `has ${width} values in a row, but ${header.length} names in its header.`,
      skippedLines + 1,
    );
}

/** A rotation that a row lacks is that of the row before. */
function carried(values: Float64Array, name: string, reading: Reading): Float64Array {
  let last = values.find((value) => value === value) ?? 0;
  for (let at = 0; at < values.length; at++) {
    if (values[at] === values[at]) last = values[at];
    else {
      values[at] = last;
      if (at === 0 || values[at - 1] === last)
        reading.note(`Where ${name || "a rotation"} is not a number, the one before it is used.`);
    }
  }
  return values;
}

function anglesOf(
  body: Body,
  rows: Rows,
  space: SourceSpace,
  plan: Plan,
  reading: Reading,
): Angles {
  const read = (column: Column | undefined): Float64Array | undefined =>
    column && carried(rows.of(column), column.name, reading);
  if (body.quaternion) {
    const [x, y, z, w] = body.quaternion.map(read) as Float64Array[];
    const rotation = new Quat();
    const rotationAt = (at: number): Quat =>
      x[at] || y[at] || z[at] || w[at]
        ? rotation.set(x[at], y[at], z[at], w[at]).normalize()
        : rotation;
    return space.anglesOf(
      rows.count,
      rotationAt,
      plan.format === "TUM trajectory" ? "z" : undefined,
    );
  }
  const [x, y, z] = body.turns ?? [];
  const columns = body.angles ?? (body.turns && (space.up.endsWith("y") ? [y, x, z] : [z, y, x]));
  if (!columns?.[0]) return {};
  const [yaw, pitch, roll] = columns.map(read);
  const named =
    names.unitOf(columns[0], names.ANGLE_UNITS) ??
    (/Unreal|Unity|chan/.test(plan.format) ? "degrees" : undefined);
  const isSmall = [yaw, pitch, roll].every(
    (values) => !values?.some((value) => Math.abs(value) > 2 * Math.PI + 0.01),
  );
  const unit = reading.assume(
    "angleUnit",
    named ?? (isSmall ? "radians" : "degrees"),
    named
      ? "The format or the column's name says so."
      : isSmall
        ? "No angle is above 2π."
        : "Some angles are above 2π.",
  );
  return space.anglesFrom({ yaw, pitch, roll }, unit === "degrees" ? Math.PI / 180 : 1);
}

/** Metres that a body usually moves from one row to the next, when it moves. */
function strideOf({ place }: Body, rows: Rows, { convention }: Plan, reading: Reading): number {
  const axes = place.flatMap((column) => (column ? [rows.of(column)] : []));
  const stride = median(
    rows.count - 1,
    (at) => Math.hypot(...axes.map((values) => values[at + 1] - values[at])) || NaN,
  );
  return stride / UNITS_PER_METRE[reading.options.lengthUnit ?? convention.lengthUnit];
}

export function readMotionLog(table: Table, reading: Reading): Contents {
  const { layout } = table;
  refuseShiftedColumns(layout, reading);
  const plan = makePlan(layout, reading);
  const { time, bodies, format } = plan;
  const present = (columns: Place): Column[] =>
    [...new Set(columns)].filter((column) => column !== undefined);
  const grounded = names.findNamed(numericColumns(layout), /^(is)?(grounded|onground|onfloor)$/);
  const key = names.findNamed(
    layout.columns,
    /^(vehicle|actor|entity|object|agent|player|track)?(name|id)?$(?<=.)/,
  );
  const needed = present([time, ...bodies.flatMap(({ place }) => place)]);
  const optional = present([
    grounded,
    ...bodies.flatMap((body) => body.quaternion ?? body.angles ?? body.turns ?? []),
  ]);
  const rows = table.read({
    time: isStep(time) ? undefined : time,
    needed,
    optional,
    keys: key && [key],
    isRagged: isUnrealProfile(layout),
  });
  names.assumeColumns(layout.columns, [time, ...bodies[0].place], reading, plan.why);
  if (!/EuRoC|chan/.test(format)) {
    const isByOrder = namedBodies(layout.columns).length === 0;
    const unused = numericColumns(layout).filter(
      (column) =>
        (isByOrder || !column.name) && !needed.includes(column) && !optional.includes(column),
    );
    names.noteUnused(layout.columns, unused, "time,x,y,z", reading);
  }
  const clues = {
    stride: strideOf(bodies[0], rows, plan, reading),
    frameRate: format === ".chan" ? 24 : undefined,
  };
  const { t, isGuess } = secondsOf(time, rows, clues, reading);
  const space = new SourceSpace(reading, plan.convention);
  const tracks = bodies.map((body): Track => ({
    name: body.name,
    t,
    ...space.positions(
      body.place.map((column) => (column ? rows.of(column) : new Float64Array(rows.count))),
    ),
    ...anglesOf(body, rows, space, plan, reading),
    ...(grounded && { grounded: rows.of(grounded).map((value) => Number(value !== 0)) }),
  }));
  const items = tracks.flatMap((track) => splitTracks(track, rows, reading));
  const { lengthUnit, whyUnit } = plan.convention;
  const isLengthGuessed = lengthUnit === "m" && !whyUnit && !reading.options.lengthUnit;
  noteUnlikely(items[0], { length: isLengthGuessed, time: isGuess }, reading);
  return { kind: "motion", format, items };
}
