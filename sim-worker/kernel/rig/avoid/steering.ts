import { shortWay } from "../../angle";
import { round } from "../../round";
import { Vec3 } from "../../vec3";
import type { Shot } from "../shot";

/** Radians a second. A slower look is a stick's drift. */
const DRIFT = 0.05;

/** Seconds for which the target must run, at over this many m/s, before a look is let go of. */
const LET_GO_TIME = 0.5;
const RUNNING = 0.5;

/** Radians above the level within which a view is not looking up. */
const LEVEL = 0.01;

/** Watches the player's look. A view that they have chosen stays theirs until they move on. */
export class Steering {
  /** Radians a second at which the arm is swinging and rising, by the look and the heading. */
  readonly turning = new Vec3();
  /** Seconds for which each is still held. Any look holds the swing, and one up or down the rise. */
  private yawTime = 0;
  private pitchTime = 0;
  /** Whether the view is above the level, which takes the camera down to the floor. */
  looksUp = false;
  private lookYaw = 0;
  private yaw = 0;
  private pitch = 0;

  get holdsYaw(): boolean {
    return this.yawTime > 0;
  }

  get holdsPitch(): boolean {
    return this.pitchTime > 0;
  }

  start(shot: Shot): void {
    this.yawTime = this.pitchTime = 0;
    this.turning.set(0, 0, 0);
    this.remember(shot);
  }

  advance(shot: Shot, dt: number): void {
    const { boom, targetVelocity } = shot;
    this.turning.set(shortWay(boom.yaw - this.yaw) / dt, (this.pitch - boom.pitch) / dt, 0);
    const run = targetVelocity.length() > RUNNING ? dt : 0;
    const pitches = Math.abs(this.turning.y) > DRIFT;
    this.yawTime = round(this.lookSince(shot) > DRIFT * dt ? LET_GO_TIME : this.yawTime - run);
    this.pitchTime = round(pitches ? LET_GO_TIME : this.pitchTime - run);
    this.remember(shot);
  }

  /** Radians by which the player has looked since the latest step, on the axis that has most. */
  lookSince({ boom, heading }: Shot): number {
    const yaw = shortWay(boom.yaw - heading - this.lookYaw);
    return Math.max(Math.abs(yaw), Math.abs(boom.pitch - this.pitch));
  }

  /** Takes the view as it is, with no look of the player's to thank for it. */
  remember({ boom, heading }: Shot): void {
    this.looksUp = boom.pitch > LEVEL;
    this.lookYaw = round(boom.yaw - heading);
    this.yaw = boom.yaw;
    this.pitch = boom.pitch;
  }
}
