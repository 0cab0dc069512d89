/** A level's objects, for lists. */
import type { Triple } from "../../presets/schema/field";
import type { Role } from "../../presets/schema/level";
import { PLACEMENT, triangleCount, type LevelMesh, type MeshObject } from "./mesh";

/** With every instance counted, in metres in the world. */
export interface Extent {
  triangles: number;
  min: Triple;
  max: Triple;
}

/** All the objects of one name, which is what a role is given to. */
export interface ObjectSummary extends Extent {
  name: string;
  instances: number;
  /** What its name implies. `roleFinder` applies the user's own roles. */
  role: Role;
}

function emptyExtent(): Extent {
  return {
    triangles: 0,
    min: [Infinity, Infinity, Infinity],
    max: [-Infinity, -Infinity, -Infinity],
  };
}

function grow({ min, max }: Extent, { shape: { positions }, placements: m }: MeshObject): void {
  for (let first = 0; first < m.length; first += PLACEMENT) {
    for (let axis = 0; axis < 3; axis++) {
      const [x, y, z, move] = [
        m[first + axis],
        m[first + 3 + axis],
        m[first + 6 + axis],
        m[first + 9 + axis],
      ];
      let [least, most] = [Infinity, -Infinity];
      for (let at = 0; at < positions.length; at += 3) {
        const value = x * positions[at] + y * positions[at + 1] + z * positions[at + 2];
        if (value < least) least = value;
        if (value > most) most = value;
      }
      min[axis] = Math.min(min[axis], least + move);
      max[axis] = Math.max(max[axis], most + move);
    }
  }
}

export function summarise(mesh: LevelMesh): ObjectSummary[] {
  const byName = new Map<string, ObjectSummary>();
  for (const object of mesh) {
    const { name, role, placements } = object;
    const summary = byName.get(name) ?? { name, role, instances: 0, ...emptyExtent() };
    byName.set(name, summary);
    summary.instances += placements.length / PLACEMENT;
    summary.triangles += triangleCount(object);
    grow(summary, object);
  }
  return [...byName.values()];
}

export function wholeOf(parts: readonly Extent[]): Extent {
  const whole = emptyExtent();
  for (const { triangles, min, max } of parts) {
    whole.triangles += triangles;
    for (let axis = 0; axis < 3; axis++) {
      whole.min[axis] = Math.min(whole.min[axis], min[axis]);
      whole.max[axis] = Math.max(whole.max[axis], max[axis]);
    }
  }
  return whole;
}

const summaries = new WeakMap<LevelMesh, ObjectSummary[]>();

/** `summarise`, done once for each mesh. */
export function summaryOf(mesh: LevelMesh): readonly ObjectSummary[] {
  const summary = summaries.get(mesh) ?? summarise(mesh);
  summaries.set(mesh, summary);
  return summary;
}
