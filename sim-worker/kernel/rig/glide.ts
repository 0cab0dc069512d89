import { holdsFractions } from "../fractions";
import { Vec3 } from "../vec3";
import { Probe, SKIN } from "./probe";
import type { CollisionSettings, RigSettings } from "./settings";
import { NO_LENGTH, type Shot } from "./shot";
import type { Stage } from "./stage";

/** Radians a second. It is the default camera's, so a jump is within 2% of gone in 0.73 s. */
const OMEGA = 8;

/** Seconds after which a jump of a kilometre has less than a micrometre left. */
const DURATION = 3.25;

/**
 * Hides a jump of the rig: the camera is shown where it was, and a critical spring takes the
 * difference away. It is a closed form in the rig's time, so it has no steps.
 */
export class GlideStage implements Stage {
  private collision: CollisionSettings | null = null;
  /** On the rig's time: when it set off, and when nothing is left to hide. */
  private start = 0;
  private end = 0;
  /** Whether it set off in sight of the pivot, and so must stay there. */
  private avoidsWalls = false;
  /** After t seconds the difference is (gap + drive·ωt)·e^(−ωt). */
  private readonly gap = new Vec3();
  private readonly drive = new Vec3();

  // Working values, which mean nothing between calls.
  private readonly left = new Vec3();
  private readonly pivot = new Vec3();
  private readonly direction = new Vec3();

  constructor(private readonly probe: Probe) {}

  configure({ collision }: RigSettings): void {
    this.collision = collision;
  }

  snap(): void {
    this.end = 0;
    this.gap.set(0, 0, 0);
    this.drive.set(0, 0, 0);
  }

  /** Until `hide`, frames show where the rig and any earlier glide would put the camera. */
  retune(): void {
    this.avoidsWalls = false;
  }

  /** Sets off from `was`, where the camera was before `frame`. A glide in progress keeps its speed. */
  hide(was: Vec3, frame: Shot): void {
    const { gap, drive } = this;
    const back = new Vec3().subtract(was, frame.pose.position);
    const left = frame.time < this.end ? this.leftAt(frame.time) : new Vec3();
    const pivot = new Vec3().subtract(frame.pose.followed, left);
    this.avoidsWalls = !this.keepInSight(new Vec3().copy(was), pivot.add(pivot, frame.boom.pivot));
    if (back.length() < NO_LENGTH) return;
    gap.add(left, back);
    drive.addScaled(back, drive, this.decayAt(frame.time));
    this.start = frame.time;
    this.end = frame.time + DURATION;
  }

  show({ time, boom, pose }: Shot): void {
    if (time >= this.end) return;
    const { position, followed, velocity } = pose;
    const pivot = this.pivot.add(followed, boom.pivot);
    const left = this.leftAt(time);
    position.add(position, left);
    followed.add(followed, left);
    velocity.addScaled(velocity, this.drive, OMEGA * this.decayAt(time));
    velocity.addScaled(velocity, left, -OMEGA);
    if (this.avoidsWalls) this.keepInSight(position, pivot);
  }

  /** Brings `point` in to where `pivot` can see it. Returns whether it had to. */
  private keepInSight(point: Vec3, pivot: Vec3): boolean {
    const length = this.direction.subtract(point, pivot).normalize();
    if (!this.collision || length < NO_LENGTH) return false;
    const radius = Math.max(0, this.collision.radius - SKIN);
    const wall = this.probe.along(pivot, this.direction, length, radius);
    if (wall) point.copy(wall.centre);
    return wall !== null;
  }

  private phaseAt(time: number): number {
    return OMEGA * Math.max(0, time - this.start);
  }

  private decayAt(time: number): number {
    return Math.exp(-this.phaseAt(time));
  }

  private leftAt(time: number): Vec3 {
    const { left } = this;
    return left.addScaled(this.gap, this.drive, this.phaseAt(time)).scale(left, this.decayAt(time));
  }
}
holdsFractions(new GlideStage(new Probe()));
