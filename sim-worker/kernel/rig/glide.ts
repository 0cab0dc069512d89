import { holdsFractions } from "../fractions";
import { Quat } from "../quat";
import { Vec3 } from "../vec3";
import type { RigPose } from "./io";
import { Probe, SKIN } from "./probe";
import type { CollisionSettings, RigSettings } from "./settings";
import { NO_LENGTH, type Shot } from "./shot";
import type { Stage } from "./stage";

/** Radians a second. It is the default camera's, so a jump is within 2% of gone in 0.73 s. */
const OMEGA = 8;

/** Seconds after which a jump of a kilometre has less than a micrometre left. */
const DURATION = 3.25;

export type Placing = Pick<RigPose, "position" | "rotation">;

/** A difference that a critical spring takes away. At the phase ωt it is (gap + drive·ωt)·e^(−ωt). */
class Difference {
  readonly gap = new Vec3();
  readonly drive = new Vec3();

  clear(): void {
    this.gap.set(0, 0, 0);
    this.drive.set(0, 0, 0);
  }

  at(out: Vec3, phase: number): Vec3 {
    return out.addScaled(this.gap, this.drive, phase).scale(out, Math.exp(-phase));
  }

  /** Starts again from what is `left` at `phase`, with `more`. It keeps its speed. */
  restart(left: Vec3, more: Vec3, phase: number): void {
    this.gap.add(left, more);
    this.drive.addScaled(more, this.drive, Math.exp(-phase));
  }
}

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
  /** A jump of the view is hidden too, if the preset before or the one after frames on screen. */
  private frames = false;
  private hidesTurn = false;
  /** In metres, and in radians about the camera's own axes. */
  private readonly move = new Difference();
  private readonly turn = new Difference();

  // Working values, which mean nothing between calls.
  private readonly left = new Vec3();
  private readonly pivot = new Vec3();
  private readonly direction = new Vec3();
  private readonly change = new Quat();

  constructor(private readonly probe: Probe) {}

  configure({ collision, framing }: RigSettings): void {
    this.collision = collision;
    this.hidesTurn = this.frames || framing.screen !== null;
    this.frames = framing.screen !== null;
  }

  snap(): void {
    this.end = 0;
    this.move.clear();
    this.turn.clear();
  }

  /** Until `hide`, frames show where the rig and any earlier glide would put the camera. */
  retune(): void {
    this.avoidsWalls = false;
  }

  /** Sets off from `was`, where the camera was before `frame`. A glide in progress keeps its speed. */
  hide(was: Placing, { time, boom, pose }: Shot): void {
    const { move, turn, change } = this;
    const phase = this.phaseAt(time);
    const [left, turnLeft] = [move, turn].map((each) =>
      time < this.end ? each.at(new Vec3(), phase) : new Vec3(),
    );
    const back = new Vec3().subtract(was.position, pose.position);
    const turnBack = new Vec3();
    if (this.hidesTurn) {
      const rest = new Quat().copy(pose.rotation).invert();
      change.setTurn(turnLeft).multiply(change, rest.multiply(rest, was.rotation));
      turnBack.subtract(change.toTurn(turnBack), turnLeft);
    }
    const pivot = new Vec3().subtract(pose.followed, left);
    const from = new Vec3().copy(was.position);
    this.avoidsWalls = !this.keepInSight(from, pivot.add(pivot, boom.pivot));
    if (back.length() + turnBack.length() < NO_LENGTH) return;
    move.restart(left, back, phase);
    turn.restart(turnLeft, turnBack, phase);
    this.start = time;
    this.end = time + DURATION;
  }

  show({ time, boom, pose }: Shot): void {
    if (time >= this.end) return;
    const { position, rotation, followed, velocity } = pose;
    const phase = this.phaseAt(time);
    const pivot = this.pivot.add(followed, boom.pivot);
    rotation.multiply(rotation, this.change.setTurn(this.turn.at(this.left, phase)));
    const left = this.move.at(this.left, phase);
    position.add(position, left);
    followed.add(followed, left);
    velocity.addScaled(velocity, this.move.drive, OMEGA * Math.exp(-phase));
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
}
holdsFractions(new GlideStage(new Probe()));
