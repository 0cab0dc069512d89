/** Out of a corner or a gap between triangles, where going along one normal may never get clear. */
import { Sweep } from "../kernel/rig/io";
import { Vec3 } from "../kernel/vec3";
import { TOUCHING } from "./box";
import type { MeshSolid } from "./mesh-solid";

interface Solids {
  clearance(point: Vec3, normal: Vec3, within: number): number;
}

/** Pushes out of the nearest surface. A square corner takes three, and a wedge more. */
const PUSHES = 12;

/** In radii: how far a way out of a gap is looked for, and the first step, which then grows by half. */
const FURTHEST = 16;
const FIRST_STEP = 0.25;

/** To the faces, edges and corners of a cube, from the top down. */
const WAYS = [1, 0, -1]
  .flatMap((y) => [0, 1, -1].flatMap((x) => [0, 1, -1].map((z) => new Vec3().set(x, y, z))))
  .filter((way) => way.normalize() > 0);

const [point, away] = [new Vec3(), new Vec3()];
const ray = new Sweep();

/** Metres that the centre can go from `origin` along `way` without crossing a triangle. */
function room(mesh: MeshSolid, origin: Vec3, way: Vec3, length: number): number {
  ray.origin.copy(origin);
  ray.direction.copy(way);
  ray.length = length;
  return Math.min(length, mesh.travel(ray, ray.normal));
}

function pushedOut(
  solids: Solids,
  mesh: MeshSolid,
  { origin, radius, normal }: Sweep,
): number | null {
  point.copy(origin);
  for (let push = 0; push < PUSHES; push++) {
    const depth = radius - solids.clearance(point, away, radius);
    if (depth > TOUCHING) {
      // The first pushes are exact. Later ones overshoot, or a wedge would take for ever.
      point.addScaled(point, away, push < 3 ? depth : 1.5 * depth);
      continue;
    }
    const distance = point.subtract(point, origin).normalize();
    if (room(mesh, origin, point, distance) < distance) return null;
    normal.copy(point);
    return distance;
  }
  return null;
}

function searchedOut(
  solids: Solids,
  mesh: MeshSolid,
  { origin, radius, normal }: Sweep,
): number | null {
  const rooms = WAYS.map((way) => room(mesh, origin, way, FURTHEST * radius));
  for (
    let distance = FIRST_STEP * radius;
    distance < FURTHEST * radius && radius > 0;
    distance *= 1.5
  ) {
    const way = WAYS.find(
      (way, at) =>
        distance < rooms[at] &&
        solids.clearance(point.addScaled(origin, way, distance), away, radius) >= radius,
    );
    if (!way) continue;
    normal.copy(way);
    return distance;
  }
  return null;
}

/**
 * Metres to a near place where the sphere is clear, on its centre's side of every triangle, and
 * writes the way there. `null` where there is none, as in a sealed space smaller than the sphere.
 */
export function nearestWayOut(solids: Solids, mesh: MeshSolid, sweep: Sweep): number | null {
  return pushedOut(solids, mesh, sweep) ?? searchedOut(solids, mesh, sweep);
}
