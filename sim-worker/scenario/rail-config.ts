import { InputError } from "../../common/input-error";
import type { Rail } from "../../presets/schema/rail";
import { ArcTable } from "../kernel/rail/arc-table";
import { Curve } from "../kernel/rail/curve";
import { Journey } from "../kernel/rail/journey";
import { Rider } from "../kernel/rail/rider";
import { distinctKnots } from "../kernel/rail/shape";
import { Vec3 } from "../kernel/vec3";
import { DEGREES } from "../../common/units";
import { recordVector, vectorSeries, type VectorSeries } from "./trace";

/** One job runs the same rail many times over, and a rail never changes in place. */
const tables = new WeakMap<Rail, ArcTable>();

export function hasLength(rail: Rail): boolean {
  return distinctKnots(rail).length >= 2;
}

export function requireRail(rail: Rail | undefined): Rail {
  if (!rail) throw new InputError("This preset has no rail.");
  if (tables.has(rail) || hasLength(rail)) return rail;
  throw new InputError(
    "The rail's points are all in one place, and it needs two different points.",
  );
}

export function railJourney(given: Rail | undefined): Journey {
  const rail = requireRail(given);
  const table = tables.get(rail) ?? new ArcTable(new Curve(rail), rail.accuracy);
  tables.set(rail, table);
  const { timing, easing } = rail;
  return new Journey(table, {
    timing,
    easing,
    duration: rail.duration ?? table.length / rail.speed,
  });
}

export function railRider(rail: Rail): Rider {
  return new Rider(railJourney(rail), {
    mode: rail.orientation,
    points: rail.points.map(({ roll = 0, look }) => ({
      roll: roll / DEGREES,
      look: look && { yaw: look.yaw / DEGREES, pitch: look.pitch / DEGREES },
    })),
  });
}

/** `steps` + 1 positions at equal distances, from start to end. */
export function pointsAlong(table: ArcTable, steps: number): VectorSeries {
  const series = vectorSeries(steps + 1);
  const point = new Vec3();
  for (let step = 0; step <= steps; step++) {
    recordVector(series, step, table.pointAt(point, (step / steps) * table.length));
  }
  return series;
}
