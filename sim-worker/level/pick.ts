import type { Triple } from "../../presets/schema/field";
import type { PresetLevel } from "../../presets/schema/level";
import type { Obstacle } from "../../presets/schema/obstacle";
import { Sweep } from "../kernel/rig/io";
import { Vec3 } from "../kernel/vec3";
import { STEEPEST_FLOOR } from "./floor";
import { levelOf } from "./level";

/** Metres. */
const FURTHEST = 100_000;

export interface PickRequest {
  level?: PresetLevel;
  obstacles?: readonly Obstacle[];
  origin: Triple;
  /** Of any length. */
  direction: Triple;
}

export interface Picked {
  /** To a millimetre, and on the viewer's side of the surface. */
  position: Triple;
  normal: Triple;
  /** In words that can stand in a sentence. */
  name: string;
  /** Flat enough to stand on. */
  isFloor: boolean;
}

/** Where a click's ray first meets something that blocks, or `null`. */
export function pick({ level: shared, obstacles, origin, direction }: PickRequest): Picked | null {
  const level = levelOf(obstacles, shared);
  const ray = new Sweep();
  ray.origin.setTriple(origin);
  ray.length = FURTHEST;
  if (
    !(ray.direction.setTriple(direction).normalize() > 0) ||
    !level?.sweep(ray) ||
    ray.startedInside
  )
    return null;
  const point = new Vec3().addScaled(ray.origin, ray.direction, ray.distance);
  const normal = ray.normal.toTriple().map((each) => each + 0) as Triple;
  const position = point.toTriple().map((each, axis) => {
    const side = normal[axis] < 0 ? -1 : 1;
    return (side * Math.ceil(side * each * 1000 - 0.01)) / 1000 + 0;
  }) as Triple;
  return { position, normal, name: level.nameAt(point), isFloor: normal[1] >= STEEPEST_FLOOR };
}
