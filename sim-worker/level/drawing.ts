/** A level as the few arrays that a GPU draws. The page only hands them on. */
import type { Triple } from "../../presets/schema/field";
import type { PresetLevel, Role } from "../../presets/schema/level";
import { convexHull } from "./convex-hull";
import { creasesOf } from "./creases";
import { flatten, localOrigin, PLACEMENT, triangleCount } from "./mesh";
import type { LevelMesh, MeshObject, Shape } from "./mesh";
import { summaryOf, wholeOf, type Extent } from "./objects";
import { roleFinder } from "./roles";
import { meshOf } from "./solid-of";

/** Each costs a draw call. The repeated shapes with the fewest triangles are written out instead. */
const MOST_INSTANCED = 128;

const DRAWN_ROLES = ["blocks", "drawn-only", "blocks-only"] as const satisfies Role[];

/** One shape, and every place where it stands. Vertices are shared, and there are no normals. */
export interface Batch extends Shape {
  role: (typeof DRAWN_ROLES)[number];
  /** Two vertices for each line. */
  edges: Uint32Array;
  /** As an object's are, but measured from the drawing's origin. */
  placements: Float32Array;
}

/** Its extent counts what is left out too. */
export interface LevelDrawing extends Extent {
  /** What the batches are measured from, so that float32 holds a level that is far out. */
  origin: Triple;
  batches: Batch[];
}

function batchOf(role: Batch["role"], shape: Shape, placements: Float32Array): Batch {
  return { role, ...shape, edges: creasesOf(shape), placements };
}

function placementsOf(objects: LevelMesh, origin: Triple): Float32Array {
  const all = new Float32Array(objects.reduce((sum, each) => sum + each.placements.length, 0));
  let at = 0;
  for (const { placements } of objects) {
    for (let own = 0; own < placements.length; own++)
      all[at++] = placements[own] - (origin[(own % PLACEMENT) - 9] ?? 0);
  }
  return all;
}

function batchesOf(role: Batch["role"], objects: LevelMesh, origin: Triple): Batch[] {
  const byShape = new Map<Shape, { triangles: number; users: MeshObject[] }>();
  for (const object of objects) {
    const group = byShape.get(object.shape) ?? { triangles: 0, users: [] };
    byShape.set(object.shape, group);
    group.triangles += triangleCount(object);
    group.users.push(object);
  }
  const repeated = new Map(
    [...byShape]
      .filter(([{ indices }, { triangles }]) => triangles > indices.length / 3)
      .sort(([, a], [, b]) => b.triangles - a.triangles)
      .slice(0, MOST_INSTANCED),
  );
  // Copies, since a reply's arrays are handed over and the worker still needs its own.
  const batches = [...repeated].map(([{ positions, indices }, { users }]) => {
    const shape = { positions: positions.slice(), indices: indices.slice() };
    return batchOf(role, shape, placementsOf(users, origin));
  });
  const rest = objects.filter(({ shape }) => !repeated.has(shape));
  if (rest.length === 0) return batches;
  const unmoved = Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
  return [...batches, batchOf(role, flatten(rest, origin, Float32Array), unmoved)];
}

export function levelDrawing({ level }: { level: PresetLevel }): LevelDrawing {
  const mesh = meshOf(level);
  const [origin, roleOf] = [localOrigin(mesh), roleFinder(level.roles)];
  const batches = DRAWN_ROLES.flatMap((role) => {
    const objects = mesh
      .filter((object) => roleOf(object) === role)
      .map((each) =>
        role === "blocks-only" && each.isConvex ? { ...each, shape: convexHull(each.shape) } : each,
      );
    return batchesOf(role, objects, origin);
  });
  return { ...wholeOf(summaryOf(mesh)), origin, batches };
}
