import { shortWay } from "../angle";
import { Quat } from "../quat";
import { Vec3 } from "../vec3";
import { IN_LINE, swing, TOP_DOWN } from "./aim";
import { Ease } from "./easing";
import { halfHeightAt, project, type Composition } from "./screen";
import { NO_LENGTH, type Boom, type Box, type Shot } from "./shot";

/** Radians of twist for each radian of swing. That keeps a view level up to 76° above or below. */
const TWIST_BY_SWING = 4;

/** Seconds in which a horizon is righted, after the target has passed nearer to the vertical. */
const RIGHTING_TIME = 0.5;

/** A view may tip this many radians past straight down, and still count as upright. */
const STILL_UPRIGHT = 1e-3;

/** The target as the camera sees it at one moment, and the turns of a view that place it on screen. */
export class Sighting {
  /** The boom's rotation is `yaw` after `pitch`. The sight and every view are from within `yaw`. */
  readonly yaw = new Quat();
  readonly pitch = new Quat();
  readonly sight = new Vec3();
  private readonly righting = new Ease(RIGHTING_TIME);

  // Working values, which mean nothing between calls.
  private readonly toTarget = new Vec3();
  private readonly ray = new Vec3();
  private readonly change = new Quat();

  look({ centre, nearest }: Composition, eye: Vec3, target: Vec3, boom: Boom): void {
    const { yaw, pitch, sight } = this;
    // A top-down view keeps the top of its screen, and not a horizon.
    pitch.setYawPitch(0, Math.abs(boom.restPitch) < TOP_DOWN ? boom.pitch : 0);
    yaw.multiply(boom.rotation, yaw.copy(pitch).invert());
    yaw.unrotate(sight, sight.subtract(target, eye).add(sight, centre));
    // A centre that is too close counts as further ahead.
    const ahead = pitch.forward(this.ray);
    sight.addScaled(sight, ahead, Math.max(0, nearest - sight.length()));
    if (sight.length() < NO_LENGTH) sight.copy(ahead);
  }

  /** The turn from `pitch` to `view`. */
  turnTo(out: Quat, view: Quat): Quat {
    return out.multiply(view, out.copy(this.pitch).invert()).normalize();
  }

  /** The direction of the target, in the axes of `view`. The next call overwrites it. */
  directionIn(view: Quat): Vec3 {
    view.unrotate(this.toTarget, this.sight).normalize();
    return this.toTarget;
  }

  placeIn(out: Vec3, view: Quat, shot: Shot): Vec3 {
    return project(out, view.unrotate(out, this.sight), shot);
  }

  /** The swing of `view` that would put the target where `other` has it. */
  gapBetween(out: Vec3, view: Quat, other: Quat): Vec3 {
    return swing(out, this.ray.copy(this.directionIn(other)), this.directionIn(view));
  }

  /** Turns `view` as little as brings the target into `box`. Gives that swing, about its own axes. */
  bringInto(out: Vec3, { min, max }: Box, view: Quat, shot: Shot, dt: number): Vec3 {
    const { ray } = this;
    const toTarget = this.directionIn(view);
    const { x, y, z } = project(ray, toTarget, shot);
    ray.clamp(min, max);
    if (z > 0 && ray.x === x && ray.y === y) out.set(0, 0, 0);
    else {
      const half = halfHeightAt(shot.pose.lens, 1);
      ray.set(ray.x * half * shot.aspect, ray.y * half, -1).normalize();
      swing(out, ray, toTarget);
    }
    this.steer(view, out, dt);
    return out;
  }

  /**
   * Swings `view`, and twists away the tilt that this adds. Older tilt is only eased away, since a
   * twist that raced to catch up would stop with a jerk.
   */
  steer(view: Quat, by: Vec3, dt: number): void {
    const most = TWIST_BY_SWING * by.length();
    if (most === 0 && dt === 0) return;
    const older = this.tiltOf(view);
    const tilt = most > 0 ? this.tiltOf(view.multiply(view, this.change.setTurn(by))) : older;
    const added = Math.min(Math.max(shortWay(tilt - older), -most), most);
    const eased = dt > 0 ? this.righting.shareIn(dt) * this.levelness : 0;
    this.twist(view, added + eased * shortWay(tilt - added));
  }

  level(view: Quat): void {
    this.twist(view, this.tiltOf(view));
  }

  private twist(view: Quat, angle: number): void {
    view.multiply(view, this.change.setTurn(this.ray.scale(this.directionIn(view), -angle)));
  }

  /** From 1 for a target on the horizon, to 0 for one straight above or below. */
  private get levelness(): number {
    const { sight } = this;
    return Math.sqrt(sight.x * sight.x + sight.z * sight.z) / sight.length();
  }

  /** The twist about the line to the target that levels the horizon, or comes nearest to it. */
  private tiltOf(view: Quat): number {
    const toTarget = this.directionIn(view);
    const up = view.unrotate(this.ray, this.ray.set(0, 1, 0));
    const { x, y, z } = toTarget;
    // Up has a part along the line to the target, which a twist keeps, and a part that it turns.
    const rise = up.dot(toTarget);
    const across = Math.sqrt(y * y + z * z);
    const { levelness } = this;
    if (levelness * across <= IN_LINE) return 0;
    const bearing = Math.atan2(up.x - x * rise, up.z * y - up.y * z);
    const sine = Math.min(Math.max((-rise * x) / (levelness * across), -1), 1);
    const twist = shortWay(Math.asin(sine) - bearing);
    // A view that has the spot straight below it in the picture is level at a second twist too.
    const other = shortWay(Math.PI - Math.asin(sine) - bearing);
    const otherUp =
      rise * y + (levelness * (z * Math.sqrt(1 - sine * sine) - x * y * sine)) / across;
    return otherUp > -STILL_UPRIGHT && Math.abs(other) < Math.abs(twist) ? other : twist;
  }
}
