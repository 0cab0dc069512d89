import { Quat } from "../quat";
import { round } from "../round";
import { Vec3 } from "../vec3";
import type { RigConfig } from "./config";
import { Follower } from "./follow";
import type { RigInput, RigPose } from "./io";

const AT_REST = new Vec3();

/** The camera: follow → limits → offset → aim → lens. It keeps its last two ticks, to blend them. */
export class Rig {
  readonly follower: Follower;
  private readonly previousPosition = new Vec3();
  private readonly previousVelocity = new Vec3();
  private readonly offset: Vec3;
  private readonly aim: Quat;

  constructor(private readonly config: RigConfig) {
    this.follower = new Follower(config.follow);
    this.offset = new Vec3().setTriple(config.offset);
    const sight = new Vec3().setTriple(config.aimOffset);
    this.aim = new Quat().setLookAlong(sight.subtract(sight, this.offset));
  }

  /** Starts from a given state of the followed point, with nothing earlier to blend from. */
  start(input: RigInput, position: Vec3, velocity: Vec3): void {
    this.follower.place(position, velocity, input.position);
    this.beginTick();
  }

  /** Starts again at rest on the target. */
  teleport(input: RigInput): void {
    this.start(input, input.position, AT_REST);
  }

  /** Makes the present state the earlier of the two that a frame blends. */
  beginTick(): void {
    this.previousPosition.copy(this.follower.position);
    this.previousVelocity.copy(this.follower.velocity);
  }

  /** Advances a tick, or a part of one. `input` is the target when those `dt` seconds end. */
  advance(input: RigInput, dt: number): void {
    this.follower.step(input.position, dt);
  }

  /** The target has jumped to `input`. The camera keeps its position and velocity. */
  jumpTarget(input: RigInput): void {
    this.follower.jumpGoal(input.position);
  }

  /** The world's origin has moved by `move`. Nothing that can be seen changes. */
  shiftOrigin(move: Vec3): void {
    for (const point of [this.follower.position, this.follower.goal, this.previousPosition]) {
      point.subtract(point, move);
    }
  }

  /** The pose at `blend` of the way from the previous tick to the latest. */
  writePose(out: RigPose, blend: number): void {
    const { position, velocity } = this.follower;
    if (blend === 1) {
      out.followed.copy(position);
      out.velocity.copy(velocity);
    } else {
      out.followed.lerp(this.previousPosition, position, round(blend));
      out.velocity.lerp(this.previousVelocity, velocity, round(blend));
    }
    out.position.add(out.followed, this.offset);
    out.rotation.copy(this.aim);
    out.lens.fov = this.config.fov;
  }
}
