import { Vector3 } from "three";
import { ConvexHull } from "three/addons/math/ConvexHull.js";
import type { Shape } from "./mesh";

const hulls = new WeakMap<Shape, Shape>();

function wrap(shape: Shape): Shape {
  const { positions } = shape;
  const points = Array.from({ length: positions.length / 3 }, (_, at) =>
    new Vector3().fromArray(positions, 3 * at),
  );
  const corners = new ConvexHull()
    .setFromPoints(points)
    .faces.flatMap(({ edge }) =>
      [edge, edge.next, edge.next.next].flatMap((each) => each.head().point.toArray()),
    );
  return {
    positions: Float32Array.from(corners),
    indices: Uint32Array.from({ length: corners.length / 3 }, (_, at) => at),
  };
}

/** Whether the vertices leave the plane of the first triangle that has an area. */
function hasVolume({ positions, indices }: Shape): boolean {
  const [a, b, normal] = [new Vector3(), new Vector3(), new Vector3()];
  for (let at = 0; at < indices.length && normal.lengthSq() === 0; at += 3) {
    a.fromArray(positions, 3 * indices[at]);
    b.fromArray(positions, 3 * indices[at + 1]).sub(a);
    normal
      .fromArray(positions, 3 * indices[at + 2])
      .sub(a)
      .cross(b)
      .normalize();
  }
  for (let at = 0; at < positions.length; at += 3) {
    if (Math.abs(b.fromArray(positions, at).sub(a).dot(normal)) > 1e-4 * b.length()) return true;
  }
  return false;
}

/** The shape with its hollows filled, as an engine's convex collider is. A flat one stays as it is. */
export function convexHull(shape: Shape): Shape {
  const hull = hulls.get(shape) ?? (hasVolume(shape) ? wrap(shape) : shape);
  hulls.set(shape, hull);
  return hull;
}
