import type { Quat } from "./quat";
import { round } from "./round";
import { Vec3 } from "./vec3";

const [row, translation] = [new Vec3(), new Vec3()];
const AXES = [new Vec3().set(1, 0, 0), new Vec3().set(0, 1, 0), new Vec3().set(0, 0, 1)];

/** A world point in camera space, by a view matrix: rotate it, then add the rotated −eye. */
export function viewTransform(out: Vec3, point: Vec3, eye: Vec3, rotation: Quat): Vec3 {
  translation.scale(eye, -1);
  const along = (axis: number): number => {
    rotation.rotate(row, AXES[axis]);
    return round(row.dot(point) + row.dot(translation));
  };
  return out.set(along(0), along(1), along(2));
}
