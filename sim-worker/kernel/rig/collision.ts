import { holdsFractions } from "../fractions";
import { round } from "../round";
import { lerp, Vec3 } from "../vec3";
import { avoidsWalls } from "./avoid/rules";
import { Ease } from "./easing";
import { Probe, SKIN, type Contact } from "./probe";
import type { CollisionSettings, RigSettings } from "./settings";
import { NO_LENGTH, type Boom, type Shot } from "./shot";
import type { Stage } from "./stage";
import { NumberTicks } from "./ticks";

/** Keeps the pivot in sight of the target, and the camera in sight of the pivot. */
export class CollisionStage implements Stage {
  /** `null` while it is off. */
  settings: CollisionSettings | null = null;
  /** What the latest frame touched, for the workbench to draw. */
  touched: Contact | null = null;

  private pullIn = new Ease(0);
  private easeOut = new Ease(0);
  /** The share of the boom's length that the camera has eased to. */
  private share = 1;
  private readonly ticks = new NumberTicks();
  /** Where the camera would have been with no collision, on the last step. */
  private readonly lastFree = new Vec3();

  // Working values, which mean nothing between calls.
  private readonly eye = new Vec3();
  private readonly pivot = new Vec3();
  private readonly push = new Vec3();
  private readonly arm = new Vec3();
  private readonly direction = new Vec3();
  private readonly free = new Vec3();
  private readonly drift = new Vec3();

  constructor(private readonly probe: Probe) {}

  configure(settings: RigSettings): void {
    const { collision } = settings;
    // Avoiding walls does its own pulling in.
    this.settings = avoidsWalls(settings) ? null : collision;
    if (!this.settings) this.share = 1;
    this.pullIn = new Ease(collision?.pullInTime ?? 0);
    this.easeOut = new Ease(collision?.easeOutTime ?? 0);
  }

  snap(shot: Shot): void {
    this.settle(shot, null);
  }

  advance(shot: Shot, dt: number): void {
    this.settle(shot, dt);
  }

  jump(shot: Shot): void {
    this.settle(shot, 0);
  }

  retune(shot: Shot): void {
    this.settle(shot, 0);
    this.ticks.hold(this.share);
  }

  moveBy(move: Vec3): void {
    this.lastFree.add(this.lastFree, move);
  }

  endTick(): void {
    this.ticks.push(this.share);
  }

  /** A frame is never nearer to a wall than a tick would be, whatever the player's look has done. */
  show(frame: Shot, blend: number): void {
    const { settings } = this;
    const { boom, pose } = frame;
    this.touched = null;
    if (settings === null || this.probe.sweep === null) return;
    const pivot = this.holdPivot(frame, settings, null);
    const arm = this.arm.subtract(boom.offset, boom.pivot);
    const room = boom.length > 0 ? this.roomAlong(pivot, arm, boom, settings) / boom.length : 0;
    pose.position.addScaled(pivot, arm, Math.min(this.ticks.at(blend), round(room)));
  }

  /** Eases the boom's length for `dt`, or with `null` goes straight to where it would end. */
  private settle(shot: Shot, dt: number | null): void {
    const { settings, lastFree } = this;
    const { boom } = shot;
    shot.boomShare = 1;
    if (settings === null || this.probe.sweep === null) return;
    const pivot = this.holdPivot(shot, settings, shot.pose.velocity);
    const arm = this.arm.subtract(boom.offset, boom.pivot);
    const drift = this.drift.subtract(this.free.add(pivot, arm), lastFree);
    lastFree.copy(this.free);
    if (boom.length === 0) return;

    const room = this.roomAlong(pivot, arm, boom, settings);
    const watches = dt !== null && dt > 0 && settings.pullInTime > 0;
    const ahead = watches ? this.roomAhead(pivot, arm, drift, boom, settings, dt) : room;
    const spare = Math.max(0, Math.min(room, ahead) - settings.margin);
    const wanted = spare < boom.length - NO_LENGTH ? round(spare / boom.length) : 1;
    if (dt === null) this.share = wanted;
    else {
      const ease = wanted < this.share ? this.pullIn : this.easeOut;
      this.share = Math.min(lerp(this.share, wanted, ease.shareIn(dt)), round(room / boom.length));
    }
    shot.boomShare = this.share;
  }

  /**
   * Slides the followed point along whatever is between the target and the pivot, and takes from
   * `velocity` what points back into it. Gives the pivot.
   */
  private holdPivot(
    { target, boom, pose: { followed } }: Shot,
    { radius }: CollisionSettings,
    velocity: Vec3 | null,
  ): Vec3 {
    const { probe, eye, pivot, push } = this;
    pivot.add(followed, boom.pivot);
    eye.copy(target).y = round(target.y + boom.pivot.y);
    const wall = probe.between(eye, pivot, round(radius + 2 * SKIN));
    if (!wall) return pivot;
    this.touched = wall;
    pivot.addScaled(pivot, wall.normal, -wall.rest.dot(wall.normal));
    // In a corner, sliding along one wall leads into the other.
    const corner = probe.between(eye, pivot, round(radius + SKIN));
    if (corner) pivot.copy(corner.centre);
    push.subtract(pivot, push.add(followed, boom.pivot));
    followed.add(followed, push);
    if (velocity && velocity.dot(push) < 0)
      velocity.addScaled(velocity, push, -velocity.dot(push) / push.dot(push));
    return pivot;
  }

  /** Metres along the arm that the camera could go, up to its length and the margin. */
  private roomAlong(pivot: Vec3, arm: Vec3, boom: Boom, settings: CollisionSettings): number {
    const direction = this.direction.scale(arm, 1 / boom.length);
    const reach = round(boom.length + settings.margin);
    const wall = this.probe.along(pivot, direction, reach, settings.radius);
    if (wall) this.touched = wall;
    return wall ? wall.distance : reach;
  }

  /** The same where the arm is about to be, so that the camera moves in before it is blocked. */
  private roomAhead(
    pivot: Vec3,
    arm: Vec3,
    drift: Vec3,
    boom: Boom,
    { pullInTime, margin, radius }: CollisionSettings,
    dt: number,
  ): number {
    const direction = this.direction.scale(arm, 1 / boom.length);
    const across = drift.flatten(direction).length();
    // Never more than 45° ahead, however fast the player flicks the view.
    const lead = Math.min(pullInTime / dt / boom.length, 1 / across);
    direction.addScaled(direction, drift, lead).normalize();
    return (
      this.probe.along(pivot, direction, round(boom.length + margin), radius)?.distance ?? Infinity
    );
  }
}
holdsFractions(new CollisionStage(new Probe()));
