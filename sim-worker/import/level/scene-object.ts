import { MAX_INSTANCES, MAX_TRIANGLES } from "../../../common/limits";
import { counted } from "../../../common/units";
import type { MeshObject } from "../../level/mesh";
import type { Reading } from "../reading";

/** An object as its file has it, in that file's units and axes. */
export interface SceneObject extends Pick<MeshObject, "name" | "shape" | "placements"> {
  meshName?: string;
  /** The names of the nodes above it, from the root down. */
  ancestors?: string[];
  isSkinned?: boolean;
}

export function refuseTooLarge(triangles: number, instances: number, reading: Reading): void {
  for (const [count, most, what] of [
    [triangles, MAX_TRIANGLES, "triangle"],
    [instances, MAX_INSTANCES, "object"],
  ] as const) {
    if (count <= most) continue;
    reading.fail(
      `has over ${counted(most, what)}, with every instance counted, and that is the most that a level may have. Export its collision meshes alone, or one area at a time.`,
    );
  }
}

export function refuseTooManyVertices(vertices: number, reading: Reading): void {
  if (vertices <= 3 * MAX_TRIANGLES) return;
  reading.fail(
    `has over ${(3 * MAX_TRIANGLES).toLocaleString("en-US")} vertices, which is more than a level may have.`,
  );
}
