import { round } from "../round";
import { Vec3 } from "../vec3";
import type { Boom } from "./boom";
import type { BoundsConfig } from "./config";
import type { Lens, RigInput } from "./io";

/** An edge of the view near the horizon counts as at most this many times as far as its middle. */
const FURTHEST_EDGE = 4;

/** The bounds stage: where the followed point may be, so that the view or camera stays inside. */
export class Bounds {
  /** `null` while there are no bounds. */
  keep: BoundsConfig["keep"] | null = null;

  private readonly min = new Vec3();
  private readonly max = new Vec3();
  private config: BoundsConfig | null = null;
  /** The game's own bounds outlast a change of preset, and so does a shift of the origin. */
  private isGiven = false;
  private readonly moved = new Vec3();
  /** First the reach of what is kept inside, from the followed point; then that point's limits. */
  private readonly low = new Vec3();
  private readonly high = new Vec3();
  /** The world axis nearest to the line of sight, signed. The level's plane lies across it. */
  private readonly depth = new Vec3();
  private readonly forward = new Vec3();
  private readonly corner = new Vec3();
  private readonly ray = new Vec3();

  configure(config: BoundsConfig | null): void {
    this.config = config;
    this.keep = config?.keep ?? (this.isGiven ? "view" : null);
    if (!config || this.isGiven) return;
    this.min.setTriple(config.min).add(this.min, this.moved);
    this.max.setTriple(config.max).add(this.max, this.moved);
  }

  /** Takes the game's bounds. A rig that had none keeps its view's edges inside them. */
  set(min: Vec3, max: Vec3): void {
    this.isGiven = true;
    this.keep ??= "view";
    this.min.copy(min).lower(max);
    this.max.copy(max).raise(min);
  }

  /** Goes back to the preset's bounds, if it has any. */
  reset(): void {
    this.isGiven = false;
    this.configure(this.config);
  }

  moveBy(move: Vec3): void {
    this.min.add(this.min, move);
    this.max.add(this.max, move);
    this.moved.add(this.moved, move);
  }

  /** Works out the limits for one view. */
  fit(boom: Boom, lens: Lens, input: RigInput): void {
    const { low, high, depth, corner } = this;
    if (this.keep === "camera") {
      low.subtract(this.min, boom.offset);
      high.subtract(this.max, boom.offset);
      return;
    }
    this.measureView(boom, lens, input);
    low.subtract(this.min, low);
    high.subtract(this.max, high);
    // Where the view is wider than the level, it stays in the middle.
    corner.add(low, high).scale(corner, 0.5);
    low.lower(corner);
    high.raise(corner);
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
    const { x, y, z } = boom.rotation.forward(forward);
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
    const { corner, ray, forward } = this;
    const { x, y, z } = this.depth;
    const least = (forward.x * x + forward.y * y + forward.z * z) / FURTHEST_EDGE;
    const closing = Math.max(ray.x * x + ray.y * y + ray.z * z, least);
    const reach = -(corner.x * x + corner.y * y + corner.z * z) / closing;
    corner.x = round(corner.x + ray.x * reach);
    corner.y = round(corner.y + ray.y * reach);
    corner.z = round(corner.z + ray.z * reach);
    return corner;
  }
}
