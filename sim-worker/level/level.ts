import { formatNumber } from "../../common/units";
import type { Obstacle } from "../../presets/schema/obstacle";
import type { Sweep, SweepCallback } from "../kernel/rig/io";
import { Vec3 } from "../kernel/vec3";
import { terrainOf } from "./terrain";
import { Box, TOUCHING } from "./box";
import { Ground } from "./ground";

/** Steps in which a sphere is walked out of what it started in. Each is a quarter longer. */
const ESCAPE_STEPS = 100;

/** A scenario's obstacles, and the collision callback that a game's physics would supply. */
export class Level {
  readonly boxes: readonly Box[];
  readonly ground: Ground | null;
  private readonly solids: readonly (Box | Ground)[];
  private readonly normal = new Vec3();
  private readonly point = new Vec3();
  private readonly ignored = new Vec3();

  constructor(obstacles: readonly Obstacle[] = []) {
    const terrain = terrainOf(obstacles);
    this.ground = terrain && new Ground(terrain.base, terrain.hills);
    this.boxes = obstacles.flatMap((each) => (each.kind === "box" ? new Box(each) : []));
    this.solids = this.ground ? [...this.boxes, this.ground] : this.boxes;
  }

  /** Metres from `point` to the nearest surface, and below 0 inside. Writes the way from it. */
  clearance(point: Vec3, normal: Vec3): number {
    let least = Infinity;
    for (const solid of this.solids) {
      const clearance = solid.clearance(point, this.normal);
      if (clearance >= least) continue;
      least = clearance;
      normal.copy(this.normal);
    }
    return least;
  }

  /** What lies nearest to `point`, in words that can stand in a sentence. */
  nameAt(point: Vec3): string {
    const gapTo = (solid: Box | Ground): number => solid.clearance(point, this.ignored);
    const nearest = this.solids.reduce((a, b) => (gapTo(b) < gapTo(a) ? b : a));
    if (nearest instanceof Ground) return "the ground";
    const listed = (vector: Vec3): string[] => vector.toTriple().map((each) => formatNumber(each));
    const size = listed(new Vec3().scale(nearest.half, 2)).join(" × ");
    return `the ${size} m box at (${listed(nearest.center).join(", ")})`;
  }

  readonly sweep: SweepCallback = (sweep) => {
    sweep.startedInside = this.clearance(sweep.origin, sweep.normal) < sweep.radius - TOUCHING;
    if (sweep.startedInside) {
      sweep.distance = this.wayOut(sweep);
      return true;
    }
    sweep.distance = Infinity;
    for (const solid of this.solids) {
      const distance = solid.travel(sweep, this.normal);
      if (distance >= sweep.distance) continue;
      sweep.distance = distance;
      sweep.normal.copy(this.normal);
    }
    return sweep.distance <= sweep.length;
  };

  /** Along the normal until clear of everything. Where that leads into the ground, straight up. */
  private wayOut(sweep: Sweep): number {
    const { origin, normal, radius } = sweep;
    const { point, ignored } = this;
    let distance = 0;
    for (let step = 0; step < ESCAPE_STEPS; step++) {
      const depth = radius - this.clearance(point.addScaled(origin, normal, distance), ignored);
      if (depth <= TOUCHING) break;
      if (normal.y < 1 && step > 0 && (this.ground?.clearance(point, ignored) ?? radius) < radius) {
        normal.set(0, 1, 0);
        distance = 0;
      } else distance += Math.max(depth, distance / 4);
    }
    return distance;
  }
}

export function levelOf(obstacles: readonly Obstacle[] = []): Level | null {
  return obstacles.length > 0 ? new Level(obstacles) : null;
}

export function sweepOf(obstacles?: readonly Obstacle[]): SweepCallback | null {
  return levelOf(obstacles)?.sweep ?? null;
}
