import { Quat } from "../kernel/quat";
import type { Contents, Reading, Track } from "./reading";
import { CANONICAL, SourceSpace, type Angles, type Convention } from "./source-space";
import { splitTracks } from "./split-tracks";
import { numbersIn } from "./table/cells";
import * as names from "./table/column-names";
import type { Column, Layout } from "./table/layout";
import type { Rows, Table } from "./table/table";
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
  format: string;
  time: Column;
  bodies: Body[];
  why: string;
  convention: Convention;
}

const Z_UP = { ...CANONICAL, up: "z" } as const;
const CONVENTIONS = {
  "TUM trajectory": { ...Z_UP, why: "TUM's trajectories are in metres, with Z up." },
  "EuRoC ground truth": { ...Z_UP, why: "EuRoC is in metres, with Z up." },
  "map coordinates": { ...Z_UP, why: "The columns are east, north and up." },
  "AirSim recording": { ...CANONICAL, up: "-z", why: "AirSim is north, east and down, in metres." },
  "Unreal log": {
    up: "z",
    handedness: "left",
    lengthUnit: "cm",
    why: "It is written as Unreal writes, in centimetres with Z up.",
  },
  "Unity log": {
    ...CANONICAL,
    handedness: "left",
    why: "It is written as Unity writes, left-handed with Y up.",
  },
  ".chan": { ...CANONICAL, why: "The file does not say. Nuke has Y up, and Blender Z." },
  "motion log": { ...CANONICAL, why: "The file does not say." },
} satisfies Record<string, Convention>;

export function formatOf({ vectors, columns, preamble }: Layout): keyof typeof CONVENTIONS {
  const has = (...wanted: string[]): boolean =>
    wanted.every((name) => columns.some((column) => names.squashed(column) === name));
  const engine = /^\W*(unity|unreal|godot)\W*$/im.exec(preamble)?.[1].toLowerCase();
  if (engine === "godot") return "motion log";
  if (engine === "unity") return "Unity log";
  if (engine === "unreal" || vectors === "labelled") return "Unreal log";
  if (has("prsrx")) return "EuRoC ground truth";
  if (has("tx", "qx", "timestamp")) return "TUM trajectory";
  if (has("posx", "qw", "timestamp") && (has("imagefile") || has("vehiclename")))
    return "AirSim recording";
  if (has("easting") || has("east", "north")) return "map coordinates";
  return vectors === "bracketed" ? "Unity log" : "motion log";
}

/** The format's own convention, unless the position's columns name a unit. */
export function conventionOf(
  format: keyof typeof CONVENTIONS,
  place: Place,
  reading: Reading,
): Convention {
  const units = new Set(
    place.flatMap((column) => (column && names.unitOf(column, names.LENGTH_UNITS)) ?? []),
  );
  if (units.size > 1 && !reading.options.lengthUnit)
    reading.fail(`has positions in both ${[...units].join(" and ")}. Convert them to one unit.`);
  const [lengthUnit] = units;
  return {
    ...CONVENTIONS[format],
    ...(lengthUnit && { lengthUnit, whyUnit: "The columns' names say so." }),
  };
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

export function numericColumns({ columns, sample }: Layout): Column[] {
  return columns.filter(({ cell }) => sample.some((row) => numbersIn(row[cell] ?? "") > 0));
}

/** With no names, the layouts of TUM, EuRoC and .chan are told by their shape. */
function planByShape(
  layout: Layout,
  reading: Reading,
): Omit<Plan, "convention"> & { format: keyof typeof CONVENTIONS } {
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
  const countsFrames = rows.every(
    ([frame], at) => Number.isInteger(frame) && (at === 0 || frame - rows[at - 1][0] === 1),
  );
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
  if ((numeric.length === 7 || numeric.length === 8) && countsFrames) {
    body.turns = rest.slice(3, 6);
    return { ...plan, format: ".chan" };
  }
  return { ...plan, format: formatOf(layout) };
}

function makePlan(layout: Layout, reading: Reading): Plan {
  const { columns } = layout;
  const chosen = names.chosenColumns(columns, reading, ["time", "x", "y", "z"]);
  const bodies = namedBodies(columns);
  const time =
    names.findTime(columns) ??
    (layout.header ? undefined : numericColumns(layout).find(({ part }) => part === undefined));
  if (!chosen && bodies.length > 0 && !time) {
    reading.fail(
      `has no time among ${names.listColumns(reading)}. Name its column with --columns time,x,y,z.`,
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
    return { ...plan, convention: conventionOf(format, plan.bodies[0].place, reading) };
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
    convention: conventionOf(format, place, reading),
  };
}

/** A program that writes decimal commas between commas leaves rows wider than their header. */
export function refuseShiftedColumns(
  { header, width, separator, sample, skippedLines, columns }: Layout,
  reading: Reading,
): void {
  const isNamed =
    header !== null && (names.findTime(columns) ?? names.findVectors(columns)[0]) !== undefined;
  const isWide = isNamed && width > header.length;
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
  const rows = table.read({
    time,
    needed: present([time, ...bodies.flatMap(({ place }) => place)]),
    optional: present([
      grounded,
      ...bodies.flatMap((body) => body.quaternion ?? body.angles ?? body.turns ?? []),
    ]),
    keys: key && [key],
  });
  names.assumeColumns(layout.columns, [time, ...bodies[0].place], reading, plan.why);
  const t = secondsOf(time, rows, reading, format === ".chan" ? 24 : undefined);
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
  return {
    kind: "motion",
    format,
    items: tracks.flatMap((track) => splitTracks(track, rows, reading)),
  };
}
