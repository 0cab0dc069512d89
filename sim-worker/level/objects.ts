/** A level's objects, for lists and for drawing. */
import type { Triple } from "../../presets/schema/field";
import type { PresetLevel, Role } from "../../presets/schema/level";
import { convexHull } from "./convex-hull";
import {
  flatten,
  localOrigin,
  PLACEMENT,
  triangleCount,
  type LevelMesh,
  type MeshObject,
  type Soup,
} from "./mesh";
import { roleFinder } from "./roles";
import { meshOf } from "./solid-of";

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

export function levelObjects({ level }: { level: PresetLevel }): ObjectSummary[] {
  return summarise(meshOf(level));
}

/** All the objects of one role. Object `at` is the triangles from `ends[at - 1]` up to `ends[at]`. */
export interface DrawnPart extends Soup<Float32Array> {
  names: string[];
  ends: Uint32Array;
}

export interface LevelDrawing {
  /** What the positions are measured from, so that float32 holds a level that is far out. */
  origin: Triple;
  parts: Record<Exclude<Role, "left-out">, DrawnPart>;
}

/** Vertices are shared and there are no normals, so shade it flat, and from both sides. */
export function levelDrawing({ level }: { level: PresetLevel }): LevelDrawing {
  const mesh = meshOf(level);
  const [origin, roleOf] = [localOrigin(mesh), roleFinder(level.roles)];
  const part = (role: Role): DrawnPart => {
    const objects = mesh
      .filter((object) => roleOf(object) === role)
      .map((each) =>
        role === "blocks-only" && each.isConvex ? { ...each, shape: convexHull(each.shape) } : each,
      );
    let end = 0;
    const ends = Uint32Array.from(objects, (object) => (end += triangleCount(object)));
    return {
      ...flatten(objects, origin, Float32Array),
      names: objects.map(({ name }) => name),
      ends,
    };
  };
  return {
    origin,
    parts: {
      blocks: part("blocks"),
      "drawn-only": part("drawn-only"),
      "blocks-only": part("blocks-only"),
    },
  };
}
