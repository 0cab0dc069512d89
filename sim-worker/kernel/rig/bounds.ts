import { round } from "../round";
import { Vec3 } from "../vec3";
import type { Boom } from "./boom";
import type { BoundsConfig } from "./config";
import type { Lens, RigInput } from "./io";

/** An edge of the view near the horizon counts as at most this many times as far as its middle. */
const FURTHEST_EDGE = 4;

/** The bounds stage: where the followed point may be, so that the view or camera stays inside. */
export class Bounds {
  readonly min = new Vec3();
  readonly max = new Vec3();
  /** `null` while there are no bounds. */
  keep: BoundsConfig["keep"] | null = null;

  /** First the reach of what is kept inside, from the followed point; then that point's limits. */
  private readonly low = new Vec3();
  private readonly high = new Vec3();
  /** The world axis nearest to the line of sight, signed. The level's plane lies across it. */
  private readonly depth = new Vec3();
  private readonly forward = new Vec3();
  private readonly corner = new Vec3();
  private readonly ray = new Vec3();

  configure(config: BoundsConfig | null): void {
    this.keep = config && config.keep;
    if (!config) return;
    this.min.setTriple(config.min);
    this.max.setTriple(config.max);
  }

  /** Works out the limits for one view. */
  fit(boom: Boom, lens: Lens, input: RigInput): void {
    const { low, high, depth, corner } = this;
    if (this.keep === "view") this.measureView(boom, lens, input);
    else high.copy(low.copy(boom.offset));
    low.subtract(this.min, low);
    high.subtract(this.max, high);
    // Where the view is wider than the level, it stays in the middle.
    corner.add(low, high).scale(corner, 0.5);
    low.lower(corner);
    high.raise(corner);
    if (this.keep !== "view") return;
    if (depth.x !== 0) low.x = -(high.x = Infinity);
    else if (depth.y !== 0) low.y = -(high.y = Infinity);
    else low.z = -(high.z = Infinity);
  }

  limit(point: Vec3): void {
    point.clamp(this.low, this.high);
  }

  /** As `limit`, and takes from `velocity` what points out. */
  stop(point: Vec3, velocity: Vec3): void {
    const { low, high } = this;
    if (velocity.x < 0 ? point.x < low.x : point.x > high.x) velocity.x = 0;
    if (velocity.y < 0 ? point.y < low.y : point.y > high.y) velocity.y = 0;
    if (velocity.z < 0 ? point.z < low.z : point.z > high.z) velocity.z = 0;
    this.limit(point);
  }

  private measureView(boom: Boom, lens: Lens, input: RigInput): void {
    const { forward, depth, low, high } = this;
    const { x, y, z } = boom.rotation.rotate(forward, forward.set(0, 0, -1));
    // The margin settles a view at exactly 45° the same way in every runtime.
    const isDown = Math.abs(y) + 1e-6 >= Math.max(Math.abs(x), Math.abs(z));
    const isAlongX = !isDown && Math.abs(x) > Math.abs(z) + 1e-6;
    depth.x = isAlongX ? Math.sign(x) : 0;
    depth.y = isDown ? Math.sign(y) : 0;
    depth.z = isDown || isAlongX ? 0 : Math.sign(z);
    low.x = low.y = low.z = Infinity;
    high.x = high.y = high.z = -Infinity;
    for (let index = 0; index < 4; index++) {
      this.aimAtCorner(index, boom, lens, input);
      low.lower(this.meetPlane());
      high.raise(this.corner);
    }
  }

  private aimAtCorner(index: number, boom: Boom, lens: Lens, input: RigInput): void {
    const { corner, ray } = this;
    const half = round(lens.height > 0 ? lens.height / 2 : Math.tan(lens.fov / 2));
    ray.x = round(index & 1 ? half * input.aspect : -half * input.aspect);
    ray.y = index & 2 ? half : -half;
    ray.z = lens.height > 0 ? 0 : -1;
    boom.rotation.rotate(ray, ray);
    corner.copy(boom.offset);
    if (lens.height === 0) return;
    corner.add(corner, ray);
    ray.copy(this.forward);
  }

  private meetPlane(): Vec3 {
    const { corner, ray, depth } = this;
    const closing = Math.max(ray.dot(depth), this.forward.dot(depth) / FURTHEST_EDGE);
    return corner.addScaled(corner, ray, round(-corner.dot(depth) / closing));
  }
}
