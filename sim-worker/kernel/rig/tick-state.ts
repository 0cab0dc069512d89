import { Quat } from "../quat";
import { round } from "../round";
import { lerp, Vec3 } from "../vec3";
import { shortWay } from "./yaw";

/** What a frame needs from a tick. */
export class TickState {
  readonly followed = new Vec3();
  readonly velocity = new Vec3();
  readonly target = new Vec3();
  /** The heading, in radians. */
  angle = 0;
  /** The share of the boom's length that collision leaves. */
  share = 1;
  readonly aim = new Quat();
  fov = 1;
  /** Set it before `blendPoint` and `blendStages`: 0 is the earlier tick, and 1 the later. */
  blend = 1;

  blendPoint(from: TickState, to: TickState): void {
    this.followed.lerp(from.followed, to.followed, this.blend);
    this.velocity.lerp(from.velocity, to.velocity, this.blend);
  }

  blendStages(from: TickState, to: TickState): void {
    const { blend } = this;
    this.target.lerp(from.target, to.target, blend);
    this.angle = round(from.angle + round(shortWay(round(to.angle - from.angle)) * blend));
    this.share = lerp(from.share, to.share, blend);
    this.fov = lerp(from.fov, to.fov, blend);
    this.aim.blend(from.aim, to.aim, this);
  }

  moveBy(move: Vec3): void {
    this.followed.add(this.followed, move);
    this.target.add(this.target, move);
  }
}
