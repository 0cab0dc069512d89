import { holdsFractions } from "../fractions";
import { Quat } from "../quat";
import { round } from "../round";
import { Vec3 } from "../vec3";
import { Angle } from "../angle";

const turn = new Angle();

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
  /** Seconds that the rig has run. */
  time = 0;
  /** Set it before `blendOf`: 0 is the earlier tick, and 1 the later. */
  blend = 1;

  blendOf(from: TickState, to: TickState): void {
    const { blend } = this;
    this.followed.blend(from.followed, to.followed, this);
    this.velocity.blend(from.velocity, to.velocity, this);
    this.target.blend(from.target, to.target, this);
    turn.radians = to.angle - from.angle;
    this.angle = round(from.angle + turn.shorten().radians * blend);
    this.share = round(from.share + (to.share - from.share) * blend);
    this.fov = round(from.fov + (to.fov - from.fov) * blend);
    this.time = from.time + (to.time - from.time) * blend;
  }

  moveBy(move: Vec3): void {
    this.followed.add(this.followed, move);
    this.target.add(this.target, move);
  }
}
holdsFractions(new TickState());
