import type { Quat } from "./quat";
import { Vec3 } from "./vec3";

/** Takes world points into camera space as a GPU does: rotate, then add the rotated −eye. */
export class ViewMatrix {
  private readonly right = new Vec3();
  private readonly up = new Vec3();
  private readonly back = new Vec3();
  private readonly translation = new Vec3();

  set(eye: Vec3, rotation: Quat): void {
    const { right, up, back } = this;
    rotation.rotate(right, right.set(1, 0, 0));
    rotation.rotate(up, up.set(0, 1, 0));
    rotation.rotate(back, back.set(0, 0, 1));
    this.translation.set(-right.dot(eye), -up.dot(eye), -back.dot(eye));
  }

  /** `out` may be `point`. */
  apply(out: Vec3, point: Vec3): Vec3 {
    const { x, y, z } = this.translation;
    return out.set(this.right.dot(point) + x, this.up.dot(point) + y, this.back.dot(point) + z);
  }
}
