/** The shape of a scenario's ground. Stateless, so the renderer draws what the worker sweeps. */
import type { Obstacle, ObstacleOf } from "../../presets/schema/obstacle";

type Hills = readonly ObstacleOf<"hill">[];

/** `null` where there is no ground. Of several grounds, the highest counts. */
export function terrainOf(obstacles: readonly Obstacle[]): { base: number; hills: Hills } | null {
  const hills = obstacles.filter((each) => each.kind === "hill");
  const bases = obstacles.flatMap((each) => (each.kind === "ground" ? each.height : []));
  if (bases.length + hills.length === 0) return null;
  return { base: bases.length > 0 ? Math.max(...bases) : 0, hills };
}

export function groundHeight(base: number, hills: Hills, x: number, z: number): number {
  let height = base;
  for (const hill of hills) {
    const within = 1 - ((x - hill.x) ** 2 + (z - hill.z) ** 2) / hill.radius ** 2;
    if (within > 0) height += hill.height * within * within;
  }
  return height;
}
