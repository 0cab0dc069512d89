import { round } from "../round";
import { Vec3 } from "../vec3";
import type { Boom } from "./boom";
import type { CollisionConfig } from "./config";
import { Sweep, type SweepCallback } from "./io";
import { Ease, type Step } from "./step";

/** Metres. Each sweep's sphere is this much smaller than the last, so it never starts touching. */
const SKIN = 0.001;

/** Tries at moving a sphere out of what it started in. Each overshoots ten times as far. */
const ESCAPES = 4;

/** Metres. A shorter line has no direction. */
const NO_LENGTH = 1e-6;

/** The collision stage: keeps the pivot in sight of the target, and the camera of the pivot. */
export class Collision {
  sweep: SweepCallback | null = null;
  /** The share of the boom's length that the camera has eased to. */
  share = 1;
  /** Set by `holdPivot`: the pivot, and how far it was pushed to get there. */
  readonly pivot = new Vec3();
  readonly push = new Vec3();
  /** Where the last sweep that hit anything touched, until `touching` is cleared. */
  touching = false;
  readonly contact = new Vec3();
  readonly normal = new Vec3();

  private config: CollisionConfig = { radius: 0, margin: 0, pullInTime: 0, easeOutTime: 0 };
  private isOn = false;
  private pullIn = new Ease(0);
  private easeOut = new Ease(0);
  private readonly query = new Sweep();
  private readonly arm = new Vec3();
  private armLength = 0;
  /** Metres along the boom that the camera could go, up to its length and the margin. */
  private room = 0;
  /** Where the camera would have been with no collision, on the last step. */
  private readonly lastFree = new Vec3();
  private readonly scratch = new Vec3();

  get isActive(): boolean {
    return this.isOn && this.sweep !== null;
  }

  configure(config: CollisionConfig | null): void {
    this.isOn = config !== null;
    if (!config) {
      this.share = 1;
      return;
    }
    this.config = config;
    this.pullIn = new Ease(config.pullInTime);
    this.easeOut = new Ease(config.easeOutTime);
  }

  moveBy(move: Vec3): void {
    this.lastFree.add(this.lastFree, move);
  }

  /** Slides `followed` along whatever is between the target and the pivot. Returns whether it did. */
  holdPivot(target: Vec3, followed: Vec3, boom: Boom): boolean {
    const { query, pivot, push } = this;
    push.copy(pivot.add(followed, boom.pivot));
    query.origin.copy(target).y = round(target.y + boom.pivot.y);
    query.radius = round(this.config.radius + 2 * SKIN);
    if (!this.castToPivot()) return false;
    const depth = round(round(query.distance - query.length) * query.direction.dot(query.normal));
    pivot.addScaled(pivot, query.normal, depth);
    // In a corner, sliding along one wall leads into the other.
    query.radius = round(this.config.radius + SKIN);
    if (this.castToPivot()) pivot.addScaled(query.origin, query.direction, query.distance);
    followed.add(followed, push.subtract(pivot, push));
    return true;
  }

  /** After `holdPivot`. A step of no length with `snaps` goes straight to where it would settle. */
  advance(step: Step, boom: Boom, snaps: boolean): void {
    this.measureRoom(boom);
    const { armLength, room } = this;
    const drift = this.scratch.add(this.pivot, this.arm).subtract(this.scratch, this.lastFree);
    this.lastFree.add(this.pivot, this.arm);
    if (armLength < NO_LENGTH) return;
    if (!snaps && step.dt > 0) this.watchAhead(drift, step);
    const wanted = Math.min(1, round(Math.max(0, this.room - this.config.margin) / armLength));
    const ease = wanted < this.share ? this.pullIn : this.easeOut;
    const closed = round(round(wanted - this.share) * ease.prepare(step).share);
    this.share = snaps ? wanted : Math.min(round(this.share + closed), round(room / armLength));
  }

  /** Sweeps the boom. After `holdPivot`. */
  measureRoom(boom: Boom): void {
    const { query, arm } = this;
    this.armLength = arm.subtract(boom.offset, boom.pivot).length();
    this.room = round(this.armLength + this.config.margin);
    if (this.armLength < NO_LENGTH) return;
    query.origin.copy(this.pivot);
    query.direction.scale(arm, round(1 / this.armLength));
    query.length = this.room;
    query.radius = this.config.radius;
    if (!this.cast()) return;
    // Far from the origin, rounding can put the pivot back inside what it was held clear of.
    if (query.startedInside) return;
    this.room = query.distance;
    this.noteContact();
  }

  /** The camera at `eased.share` of the boom, or nearer if it must be. After `measureRoom`. */
  place(out: Vec3, eased: { share: number }): void {
    const most = this.armLength < NO_LENGTH ? 1 : round(this.room / this.armLength);
    out.addScaled(this.pivot, this.arm, Math.min(eased.share, most));
  }

  /** Sweeps to where the boom is heading sideways, so that it moves in before it is blocked. */
  private watchAhead(drift: Vec3, step: Step): void {
    const { query, arm } = this;
    const level = round(round(arm.x * arm.x) + round(arm.z * arm.z));
    if (this.config.pullInTime === 0 || level < NO_LENGTH) return;
    const sideways = round(round(round(drift.x * arm.z) - round(drift.z * arm.x)) / level);
    const swing = round(sideways * round(this.config.pullInTime / step.dt));
    // Never more than 45° ahead, however fast the player flicks the view.
    const lead = Math.min(Math.max(swing, -1), 1);
    query.direction.x = round(arm.x + round(arm.z * lead));
    query.direction.y = arm.y;
    query.direction.z = round(arm.z - round(arm.x * lead));
    query.direction.normalize();
    if (this.cast() && !query.startedInside) this.room = Math.min(this.room, query.distance);
  }

  /** A sphere that cannot be got out of what it is in counts as hitting nothing. */
  private castToPivot(): boolean {
    const { query } = this;
    for (let escape = 0, extra = SKIN; escape <= ESCAPES; escape++, extra *= 10) {
      query.length = query.direction.subtract(this.pivot, query.origin).normalize();
      if (query.length < NO_LENGTH) query.direction.set(0, 1, 0);
      if (!this.cast()) return false;
      if (!query.startedInside) return this.noteContact();
      query.origin.addScaled(query.origin, query.normal, round(query.distance + extra));
    }
    return false;
  }

  private cast(): boolean {
    this.query.startedInside = false;
    return this.sweep !== null && this.sweep(this.query);
  }

  private noteContact(): true {
    const { query, contact } = this;
    contact.addScaled(query.origin, query.direction, query.distance);
    contact.addScaled(contact, this.normal.copy(query.normal), -query.radius);
    return (this.touching = true);
  }
}
