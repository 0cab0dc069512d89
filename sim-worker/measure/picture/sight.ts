import { TARGET_HEIGHT } from "../../../presets/schema/framing";
import { holdsFractions } from "../../kernel/fractions";
import { Quat } from "../../kernel/quat";
import { Sweep, type SweepCallback } from "../../kernel/rig/io";
import { CENTRE_SHARE, TOO_CLOSE } from "../../kernel/rig/screen";
import { Vec3 } from "../../kernel/vec3";
import { ClearWay } from "./clear-way";
import { FAULT_BITS } from "./faults";

/** Metres right of and above a person's centre: chest, shoulders, head and hips. A post covers two. */
const BODY_POINTS = [
  [0, 0],
  [-0.2, 0.05],
  [0.2, 0.05],
  [0, 0.3],
  [-0.17, -0.45],
  [0.17, -0.45],
];

/** With this many of those points covered, the target is hidden. */
const HIDING = 4;

/** Metres. A sphere this large at the centre holds the chest and both shoulders. */
const CHEST_RADIUS = 0.21;

/** The screen's edge, with room for rounding: bounds and hard limits can hold a target right on it. */
const EDGE = 1 + 1e-9;

/** The near plane's corners, in order round it. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export interface SightOptions {
  aspect: number;
  targetHeight: number;
  /** Metres from the camera to its near plane. */
  near: number;
  sweep: SweepCallback | null;
}

/** What one frame shows of one target. Set the lens, `eye`, `rotation` and `target`, and `judge`. */
export class Sight {
  readonly eye = new Vec3();
  readonly rotation = new Quat();
  readonly target = new Vec3();

  /** The target's centre, from −1 to 1 with Y up. NaN behind the lens. */
  x = 0;
  y = 0;
  /** The share of the screen's height that the target would fill, were it square on to the lens. */
  size = 0;
  /** Where the level was last found to be in the way. */
  readonly blockedAt = new Vec3();

  private fov = NaN;
  private tangent = 0;
  private viewHeight = 0;
  /** Of the target, against a person. */
  private readonly scale: number;
  /** From the target to the camera, and round the camera alone. */
  private readonly way: ClearWay;
  private readonly surroundings: ClearWay;

  // Working values, which mean nothing between calls.
  private readonly centre = new Vec3();
  private readonly seen = new Vec3();
  private readonly from = new Vec3();
  private readonly to = new Vec3();
  private readonly query = new Sweep();

  constructor(private readonly options: SightOptions) {
    this.scale = options.targetHeight / TARGET_HEIGHT.initial;
    const isBlocked = this.isBlocked.bind(this);
    this.way = new ClearWay(isBlocked, this.scale);
    this.surroundings = new ClearWay(isBlocked, this.scale);
  }

  /** `fov` is in radians. `viewHeight` is in metres, or 0 in perspective. */
  setLens(fov: number, viewHeight: number): void {
    if (fov !== this.fov) this.tangent = Math.tan((this.fov = fov) / 2);
    this.viewHeight = viewHeight;
  }

  /** Gives the frame's faults, as a sum of `FAULT_BITS`. */
  judge(): number {
    const { centre, seen, viewHeight } = this;
    const { aspect, targetHeight, sweep } = this.options;
    centre.copy(this.target).y += targetHeight * CENTRE_SHARE;
    const { x, y, z } = this.rotation.unrotate(seen, seen.subtract(centre, this.eye));
    const isFlat = viewHeight > 0;
    // A 2D game draws its sprites whatever their depth, so an orthographic view has no behind.
    const half = isFlat ? viewHeight / 2 : z < 0 ? -z * this.tangent : NaN;
    this.x = x / (half * aspect);
    this.y = y / half;
    this.size = targetHeight / 2 / half;
    const isOnScreen = Math.abs(this.x) <= EDGE && Math.abs(this.y) <= EDGE;
    const isNear = !isFlat && x * x + y * y + z * z < (TOO_CLOSE * this.scale) ** 2;
    const faults = (isOnScreen ? 0 : FAULT_BITS.offScreen) | (isNear ? FAULT_BITS.tooClose : 0);
    if (sweep === null || this.isPlainlyClear()) return faults;
    const clipped = !isFlat && this.isClipped() ? FAULT_BITS.clipped : 0;
    return faults | clipped | (this.isHidden() ? FAULT_BITS.hidden : 0);
  }

  /** Metres from the camera to the corners of its near plane. */
  nearReach(): number {
    const { aspect, near } = this.options;
    return near * Math.sqrt(1 + this.tangent * this.tangent * (1 + aspect * aspect));
  }

  /** One sweep that is wide enough to rule out both faults, as it does on most frames. */
  private isPlainlyClear(): boolean {
    const radius = Math.max(CHEST_RADIUS * this.scale, this.viewHeight > 0 ? 0 : this.nearReach());
    return this.way.isClear(this.centre, this.viewpointOf(this.centre), radius);
  }

  private isHidden(): boolean {
    const { centre, from, scale } = this;
    let covered = 0;
    for (let at = 0; covered < HIDING && at - covered <= BODY_POINTS.length - HIDING; at++) {
      const [right, up] = BODY_POINTS[at];
      this.rotation.rotate(from, from.set(right * scale, 0, 0)).add(from, centre).y += up * scale;
      if (this.isBlocked(from, this.viewpointOf(from), 0)) covered++;
    }
    return covered >= HIDING;
  }

  /** Whether the level meets an edge of the pyramid from the camera to its near plane. */
  private isClipped(): boolean {
    const { from, to, eye } = this;
    if (this.surroundings.isClear(eye, eye, this.nearReach())) return false;
    this.nearCorner(from, CORNERS[CORNERS.length - 1]);
    for (const corner of CORNERS) {
      this.nearCorner(to, corner);
      if (this.isBlocked(eye, to, 0) || this.isBlocked(from, to, 0)) return true;
      from.copy(to);
    }
    return false;
  }

  private nearCorner(out: Vec3, [right, up]: number[]): void {
    const { aspect, near } = this.options;
    const half = near * this.tangent;
    this.rotation.rotate(out, out.set(right * half * aspect, up * half, -near)).add(out, this.eye);
  }

  /** Where the ray that shows `point` starts. An orthographic view's rays are parallel. */
  private viewpointOf(point: Vec3): Vec3 {
    if (this.viewHeight === 0) return this.eye;
    const { to, seen } = this;
    const forward = this.rotation.forward(seen);
    return to.addScaled(point, forward, Math.min(0, to.subtract(this.eye, point).dot(forward)));
  }

  private isBlocked(from: Vec3, to: Vec3, radius: number): boolean {
    const { query } = this;
    query.origin.copy(from);
    query.length = query.direction.subtract(to, from).normalize();
    if (query.length === 0) query.direction.set(0, 1, 0);
    query.radius = radius;
    if (!this.options.sweep?.(query)) return false;
    this.blockedAt.addScaled(from, query.direction, query.startedInside ? 0 : query.distance);
    return true;
  }
}
holdsFractions(new Sight({ aspect: 1, targetHeight: 1, near: 1, sweep: null }));
