import { InputError } from "../../common/input-error";
import type { Rail } from "../../presets/schema/rail";
import { Quat } from "../kernel/quat";
import { ArcTable } from "../kernel/rail/arc-table";
import { Curve } from "../kernel/rail/curve";
import { Journey } from "../kernel/rail/journey";
import { rotationKeys, smoothKeys } from "../kernel/rail/keys";
import { Rider } from "../kernel/rail/rider";
import { distinctKnots } from "../kernel/rail/shape";
import { upVectors } from "../kernel/rail/up-vectors";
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
  const duration = rail.duration ?? table.length / rail.speed;
  const stations = Array.from(table.knotDistances, (distance, knot) =>
    timing === "distance" ? distance / table.length : knot / table.curve.segmentCount,
  );
  return new Journey(table, { timing, easing, duration }, stations);
}

export function railRider(rail: Rail): Rider {
  const journey = railJourney(rail);
  const { table, stations } = journey;
  const { orientation, closed } = rail;
  const points = table.curve.knots.map(({ point }) => rail.points[point]);
  const rolls = stations.map((_, at) => (points[at % points.length].roll ?? 0) / DEGREES);
  const keyed = stations.filter((_, at) => orientation === "keyed" && points[at]?.look);
  const looks = points.flatMap(({ look }) =>
    look ? new Quat().setYawPitch(look.yaw / DEGREES, look.pitch / DEGREES) : [],
  );
  return new Rider(journey, {
    watchesTarget: orientation === "target",
    looks: keyed.length > 0 ? rotationKeys(keyed, looks, closed) : null,
    rolls: rolls.some(Boolean) ? smoothKeys(stations, rolls, closed) : null,
    ups: orientation === "minimal" ? upVectors(table) : null,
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
