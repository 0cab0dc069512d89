import { holdsFractions } from "../fractions";
import { round } from "../round";
import { Vec3 } from "../vec3";
import { NO_LENGTH, type Boom } from "./boom";
import type { CollisionConfig } from "./config";
import { Sweep, type SweepCallback } from "./io";
import { Ease, type Step } from "./step";

/** Metres. Each sweep's sphere is this much smaller than the last, so it never starts touching. */
const SKIN = 0.001;

/** Tries at moving a sphere out of what it started in. Each overshoots ten times as far. */
const ESCAPES = 4;

/** The collision stage: keeps the pivot in sight of the target, and the camera of the pivot. */
export class Collision {
  sweep: SweepCallback | null = null;
  /** The share of the boom's length that the camera has eased to. */
  share = 1;
  /** Set by `holdPivot`: the pivot, and how far it was pushed to get there. */
  private readonly pivot = new Vec3();
  private readonly push = new Vec3();
  /** Where the sphere was when it last hit anything, until `touching` is cleared. */
  touching = false;
  readonly contact = new Vec3();
  readonly normal = new Vec3();

  config: CollisionConfig = { radius: 0, margin: 0, pullInTime: 0, easeOutTime: 0 };
  private isOn = false;
  private pullIn = new Ease(0);
  private easeOut = new Ease(0);
  private readonly query = new Sweep();
  private readonly arm = new Vec3();
  /** Metres along the boom that the camera could go, up to its length and the margin. */
  private room = 0;
  /** The same, where the boom is about to be. */
  private ahead = 0;
  /** Where the camera would have been with no collision, on the last step. */
  private readonly lastFree = new Vec3();
  private readonly drift = new Vec3();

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
    pivot.add(followed, boom.pivot);
    query.origin.copy(target).y = round(target.y + boom.pivot.y);
    query.radius = round(this.config.radius + 2 * SKIN);
    if (!this.castToPivot()) return false;
    push.copy(pivot);
    this.slide();
    followed.add(followed, push.subtract(pivot, push));
    return true;
  }

  private slide(): void {
    const { query, pivot } = this;
    const { direction, normal, distance, length } = query;
    const closing = direction.x * normal.x + direction.y * normal.y + direction.z * normal.z;
    const depth = (distance - length) * closing;
    pivot.x = round(pivot.x + round(normal.x * depth));
    pivot.y = round(pivot.y + round(normal.y * depth));
    pivot.z = round(pivot.z + round(normal.z * depth));
    // In a corner, sliding along one wall leads into the other.
    query.radius = round(this.config.radius + SKIN);
    if (this.castToPivot()) pivot.copy(this.contact);
  }

  /** After `holdPivot` has pushed: takes from `velocity` what points back into the surface. */
  deflect(velocity: Vec3): void {
    const { x, y, z } = this.push;
    const into = (velocity.x * x + velocity.y * y + velocity.z * z) / (x * x + y * y + z * z);
    if (!(into < 0)) return;
    velocity.x = round(velocity.x - x * into);
    velocity.y = round(velocity.y - y * into);
    velocity.z = round(velocity.z - z * into);
  }

  /** After `holdPivot`. With `snaps` the camera goes straight to where it would settle. */
  advance(step: Step, boom: Boom, snaps: boolean): void {
    const { drift, lastFree } = this;
    this.measureRoom(boom);
    drift.copy(lastFree);
    drift.subtract(lastFree.add(this.pivot, this.arm), drift);
    if (boom.length === 0) return;
    const most = round(this.room * boom.perLength);
    this.ahead = this.room;
    if (!snaps && step.dt > 0 && this.config.pullInTime > 0) this.watchAhead(step, boom);
    const spare = Math.max(0, Math.min(this.room, this.ahead) - this.config.margin);
    const wanted = spare < boom.length - NO_LENGTH ? round(spare * boom.perLength) : 1;
    const ease = wanted < this.share ? this.pullIn : this.easeOut;
    const closed = round(round(wanted - this.share) * ease.prepare(step).share);
    this.share = snaps ? wanted : Math.min(round(this.share + closed), most);
  }

  /** Sweeps the boom. After `holdPivot`. */
  measureRoom(boom: Boom): void {
    const { query, arm } = this;
    arm.subtract(boom.offset, boom.pivot);
    this.room = round(boom.length + this.config.margin);
    if (boom.length === 0) return;
    query.origin.copy(this.pivot);
    query.direction.x = round(arm.x * boom.perLength);
    query.direction.y = round(arm.y * boom.perLength);
    query.direction.z = round(arm.z * boom.perLength);
    query.length = this.room;
    query.radius = this.config.radius;
    // Far from the origin, rounding can put the pivot back inside what it was held clear of.
    if (!this.cast() || query.startedInside) return;
    this.room = query.distance;
    this.noteContact();
  }

  /** The camera at `eased.share` of the boom, or nearer if it must be. After `measureRoom`. */
  place(out: Vec3, eased: { share: number }, boom: Boom): void {
    const { pivot, arm } = this;
    const share = Math.min(eased.share, round(this.room * boom.perLength));
    out.x = round(pivot.x + round(arm.x * share));
    out.y = round(pivot.y + round(arm.y * share));
    out.z = round(pivot.z + round(arm.z * share));
  }

  /** Brings `point` in to where the pivot can see it. Returns whether it had to. After `holdPivot`. */
  keepInSight(point: Vec3): boolean {
    const { query } = this;
    query.origin.copy(this.pivot);
    query.length = query.direction.subtract(point, this.pivot).normalize();
    query.radius = Math.max(0, this.config.radius - SKIN);
    if (query.length < NO_LENGTH || !this.cast() || query.startedInside) return false;
    point.addScaled(this.pivot, query.direction, query.distance);
    return true;
  }

  /** Sweeps to where the boom is about to be, so that it moves in before it is blocked. */
  private watchAhead(step: Step, boom: Boom): void {
    const { query, drift } = this;
    const { direction } = query;
    const { x, y, z } = drift.flatten(direction);
    const across = Math.sqrt(x * x + y * y + z * z);
    // Never more than 45° ahead, however fast the player flicks the view.
    const lead = Math.min((this.config.pullInTime / step.dt) * boom.perLength, 1 / across);
    const scale = 1 / Math.sqrt(1 + lead * lead * across * across);
    direction.x = round((direction.x + x * lead) * scale);
    direction.y = round((direction.y + y * lead) * scale);
    direction.z = round((direction.z + z * lead) * scale);
    if (this.cast() && !query.startedInside) this.ahead = query.distance;
  }

  /** A sphere that cannot be got out of what it is in counts as hitting nothing. */
  private castToPivot(): boolean {
    const { query } = this;
    for (let escape = 0; escape <= ESCAPES; escape++) {
      this.aimAtPivot();
      if (!this.cast()) return false;
      if (!query.startedInside) return this.noteContact();
      this.escape(escape);
    }
    return false;
  }

  private aimAtPivot(): void {
    const { query } = this;
    const { direction } = query;
    const { x, y, z } = direction.subtract(this.pivot, query.origin);
    const length = (query.length = round(Math.sqrt(x * x + y * y + z * z)));
    const scale = length < NO_LENGTH ? 0 : 1 / length;
    direction.x = round(x * scale);
    direction.y = length < NO_LENGTH ? 1 : round(y * scale);
    direction.z = round(z * scale);
  }

  private escape(tries: number): void {
    const { origin, normal, distance } = this.query;
    origin.addScaled(origin, normal, round(distance + SKIN * 10 ** tries));
  }

  /** An answer that is not finite counts as no hit. */
  private cast(): boolean {
    const { query } = this;
    query.startedInside = false;
    if (this.sweep === null || !this.sweep(query)) return false;
    return Number.isFinite(query.distance) && query.normal.isFinite();
  }

  private noteContact(): true {
    const { origin, direction, distance, normal } = this.query;
    this.contact.x = round(origin.x + round(direction.x * distance));
    this.contact.y = round(origin.y + round(direction.y * distance));
    this.contact.z = round(origin.z + round(direction.z * distance));
    this.normal.copy(normal);
    return (this.touching = true);
  }
}
holdsFractions(new Collision());
