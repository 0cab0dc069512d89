import type { ImportChoices } from "../../presets/import-options";
import type { Triple } from "../../presets/schema/field";
import { findFrameTimes, isUnrealProfile, readFrameCapture } from "./frame-capture";
import { conventionOf, formatOf } from "./log-format";
import { readMotionLog } from "./motion-log";
import { namedBodies } from "./motion-plan";
import { pointsPath } from "./points-path";
import type { Contents, Reading } from "./reading";
import { SourceSpace } from "./source-space";
import {
  assumeColumns,
  chosenColumns,
  findNamed,
  findVectors,
  listColumns,
  noteUnused,
} from "./table/column-names";
import { numericColumns, type Layout } from "./table/layout";
import { Table } from "./table/table";
import { findTime, timeBesidePositions } from "./table/time-column";

function guessKind(layout: Layout, chosen: string[] | undefined): [ImportChoices["kind"], string] {
  if (chosen)
    return [
      chosen.length === 1 ? "frames" : chosen.length === 3 ? "rail" : "motion",
      "That many columns were named.",
    ];
  const numeric = numericColumns(layout);
  const hasPositions = namedBodies(layout.columns).length > 0;
  if (hasPositions && isUnrealProfile(layout))
    return ["frames", "It is an Unreal profile. For the path of its view, use --kind motion."];
  if (hasPositions) {
    return timeBesidePositions(layout)
      ? ["motion", "It has times and positions."]
      : ["rail", "It has positions, and no times."];
  }
  if (findFrameTimes(layout) || findNamed(layout.columns, /^swapchainaddress$/))
    return ["frames", "It has a column of frame times."];
  const countsRows = layout.sample.every(
    (row, at) => at === 0 || Number(row[0]) === Number(layout.sample[at - 1][0]) + 1,
  );
  if (numeric.length === 1 || (numeric.length === 2 && countsRows))
    return ["frames", "It has one column of values."];
  if (numeric.length <= 3 && !findTime(layout.columns))
    return ["rail", `It has ${numeric.length} columns, and none is called a time.`];
  return ["motion", "It has columns enough for a time and a position."];
}

/** A program that writes decimal commas between commas leaves rows wider than their header. */
function refuseShiftedColumns(layout: Layout, reading: Reading): void {
  const { header, width, separator, sample, skippedLines, columns } = layout;
  const isNamed = header !== null && (findTime(columns) ?? findVectors(columns)[0]) !== undefined;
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

function readPoints(table: Table, reading: Reading): Contents {
  const { layout } = table;
  const named = namedBodies(layout.columns)[0]?.place;
  const numeric = numericColumns(layout).slice(-3);
  const place = chosenColumns(layout.columns, reading, ["x", "y", "z"]) ??
    named ?? [numeric[0], numeric[1], numeric[2]];
  const needed = [...new Set(place)].filter((column) => column !== undefined);
  if (needed.length < 2)
    reading.fail(
      `has no position among ${listColumns(reading)}. Name its columns with --columns x,y,z.`,
    );
  const rows = table.read({ needed });
  assumeColumns(
    layout.columns,
    place,
    reading,
    named ? "Their names say so." : "They are taken in order.",
  );
  if (!named) noteUnused(layout.columns, numericColumns(layout).slice(0, -3), "x,y,z", reading);
  const space = new SourceSpace(reading, conventionOf(formatOf(layout), layout, place, reading));
  const columns = place.map((column) => column && rows.of(column));
  const pointAt = (row: number): Triple => columns.map((values) => values?.[row] ?? 0) as Triple;
  return {
    kind: "rail",
    format: "table of points",
    items: [space.path(pointsPath("", rows.count, pointAt, reading))],
  };
}

/** A table of motion, of frame times or of a rail's points. */
export function readDelimited(text: string, reading: Reading): Contents {
  const table = new Table(text, reading);
  const kind = reading.assume("kind", ...guessKind(table.layout, reading.options.columns));
  if (kind === "frames") return readFrameCapture(table, reading);
  refuseShiftedColumns(table.layout, reading);
  return kind === "rail" ? readPoints(table, reading) : readMotionLog(table, reading);
}
