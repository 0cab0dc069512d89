import { Vec3 } from "../vec3";
import { stopAtLimits } from "./follow";
import {
  CENTRE_SHARE,
  halfHeightAt,
  LEAST_DEPTH,
  project,
  ScreenLimits,
  turnsToFrame,
} from "./screen";
import type { RigSettings, ScreenSettings } from "./settings";
import { NO_LENGTH, type Box, type Shot } from "./shot";
import type { Stage } from "./stage";

/** A target that comes at the camera gets no nearer than this share of its distance at rest. */
const NEAREST_SHARE = 0.25;

/** Framing by moving the camera. It has a part before the follow stage, and a part after it. */
abstract class ScreenMove {
  /** `null` while it is off. */
  protected screen: ScreenSettings | null = null;
  /** From the target's position to its centre. */
  protected readonly centre = new Vec3();
  /** A working value: the centre, in the camera's axes. */
  protected readonly seen = new Vec3();

  configure(settings: RigSettings): void {
    const { screen, targetHeight } = settings.framing;
    this.screen = turnsToFrame(settings) ? null : screen;
    this.centre.set(0, targetHeight * CENTRE_SHARE, 0);
  }

  /** Sets `seen` for a camera with no lag. Returns whether the target is then ahead of its lens. */
  protected seeAtRest({ boom, pose }: Shot): boolean {
    const { seen } = this;
    boom.rotation.unrotate(seen, seen.subtract(this.centre, boom.offset));
    return pose.lens.height > 0 || -seen.z > LEAST_DEPTH;
  }
}

/** Slides the boom's end until the target is at its rest position, and keeps the dead zone. */
export class ScreenRestStage extends ScreenMove implements Stage {
  /** The middle of the dead zone, which the goal pushes along. */
  private readonly anchor = new Vec3();
  /** Metres from the middle of the view to its right and top edges, where the target rests. */
  private readonly half = new Vec3();
  private readonly move = new Vec3();

  snap(shot: Shot): void {
    this.anchor.copy(shot.goal);
    this.advance(shot);
  }

  advance(shot: Shot): void {
    const { screen, anchor, half, move } = this;
    if (screen && this.slideBoom(shot, screen)) {
      const { x, y, z } = shot.boom.rotation.unrotate(move, move.subtract(shot.goal, anchor));
      const [right, up] = [screen.deadZone[0] * half.x, screen.deadZone[1] * half.y];
      move.set(x - Math.min(Math.max(x, -right), right), y - Math.min(Math.max(y, -up), up), z);
      shot.goal.add(anchor, shot.boom.rotation.rotate(move, move));
    }
    anchor.copy(shot.goal);
  }

  jump(shot: Shot): void {
    this.advance(shot);
  }

  retune(shot: Shot): void {
    this.advance(shot);
  }

  moveBy(move: Vec3): void {
    this.anchor.add(this.anchor, move);
  }

  show(frame: Shot): void {
    if (this.screen) this.slideBoom(frame, this.screen);
  }

  private slideBoom(shot: Shot, { position }: ScreenSettings): boolean {
    if (!this.seeAtRest(shot)) return false;
    const { seen, half, move } = this;
    const { boom } = shot;
    const height = halfHeightAt(shot.pose.lens, -seen.z);
    half.set(height * shot.aspect, height, 0);
    move.set(seen.x - position[0] * half.x, seen.y - position[1] * half.y, 0);
    boom.offset.add(boom.offset, boom.rotation.rotate(move, move));
    const length = move.subtract(boom.offset, boom.pivot).length();
    boom.length = length < NO_LENGTH ? 0 : length;
    return true;
  }
}

/** Drags the followed point, so that the target stays inside the hard limits. Bounds outrank it. */
export class ScreenDragStage extends ScreenMove implements Stage {
  private readonly limits = new ScreenLimits();

  // Working values, which mean nothing between calls.
  private readonly velocity = new Vec3();
  private readonly place = new Vec3();
  private readonly drag = new Vec3();

  override configure(settings: RigSettings): void {
    super.configure(settings);
    if (this.screen) this.limits.configure(this.screen, settings);
  }

  snap(shot: Shot): void {
    this.advance(shot, 0);
  }

  advance(shot: Shot, dt: number): void {
    if (!this.see(shot, shot.target)) return;
    const { limits, seen } = this;
    const { followed, velocity } = shot.pose;
    const closing = shot.boom.rotation.unrotate(this.velocity, shot.targetVelocity);
    const drag = this.dragInto(limits.after(dt, seen, closing, shot), shot);
    limits.last.copy(this.place);
    followed.add(followed, drag);
    if (dt > 0) velocity.addScaled(velocity, drag, 1 / dt);
    stopAtLimits(shot);
  }

  jump(shot: Shot): void {
    this.advance(shot, 0);
  }

  retune(shot: Shot): void {
    this.advance(shot, 0);
  }

  /** Ticks leave it next to nothing to do, unless the target has just jumped or set off. */
  show(frame: Shot): void {
    if (!this.see(frame, frame.drawnTarget)) return;
    const { followed, position } = frame.pose;
    followed.add(followed, this.dragInto(this.limits.hard, frame));
    if (frame.limits) followed.clamp(frame.limits.min, frame.limits.max);
    position.add(followed, frame.boom.offset);
  }

  /** Sets `seen` for a target at `target`. Returns whether there is anything to frame. */
  private see(shot: Shot, target: Vec3): boolean {
    if (!this.screen || !this.seeAtRest(shot)) return false;
    const { seen, drag: lag } = this;
    const { min } = this.limits.hard;
    if (shot.pose.lens.height === 0)
      min.set(min.x, min.y, Math.max(LEAST_DEPTH, -seen.z * NEAREST_SHARE));
    seen.add(seen, shot.boom.rotation.unrotate(lag, lag.subtract(target, shot.pose.followed)));
    return true;
  }

  /** The move of the camera that brings the target into `box`. Sets `place` to where it then is. */
  private dragInto({ min, max }: Box, shot: Shot): Vec3 {
    const { seen, place, drag } = this;
    const depth = Math.max(-seen.z, min.z);
    const half = halfHeightAt(shot.pose.lens, Math.max(depth, LEAST_DEPTH));
    project(place, place.set(seen.x, seen.y, -depth), shot).clamp(min, max);
    drag.set(seen.x - place.x * half * shot.aspect, seen.y - place.y * half, seen.z + depth);
    return shot.boom.rotation.rotate(drag, drag);
  }
}
