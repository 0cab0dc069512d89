import { round } from "../round";
import { Vec3 } from "../vec3";
import type { GoalConfig } from "./config";
import { Ease, type Step } from "./step";

/** Where the follow stage should be: look-ahead, then held height, then the dead zone. */
export class Goal {
  /** The target with its lead, at the held height. */
  readonly ahead = new Vec3();
  /** The middle of the dead zone, which `ahead` pushes along. */
  readonly anchor = new Vec3();
  /** The last step ended a hold, so the goal's change of height was a jump and not travel. */
  landed = false;
  wasGrounded = true;

  private config: GoalConfig = { lookAhead: null, holdHeight: null, deadZone: null };
  private smoothing = new Ease(0);
  private readonly leadTime = new Vec3();
  private readonly zoneMin = new Vec3();
  private readonly zoneMax = new Vec3();
  private readonly smoothedVelocity = new Vec3();

  configure(config: GoalConfig): void {
    const { lookAhead, deadZone } = (this.config = config);
    if (lookAhead) {
      this.leadTime.setTriple(lookAhead.time);
      this.smoothing = new Ease(lookAhead.smoothing);
    } else this.stop();
    if (deadZone) {
      this.zoneMin.setTriple(deadZone.min);
      this.zoneMax.setTriple(deadZone.max);
    }
  }

  snap({ target }: Step): void {
    this.stop();
    this.anchor.copy(this.ahead.copy(target));
    this.wasGrounded = true;
  }

  stop(): void {
    this.smoothedVelocity.set(0, 0, 0);
  }

  moveBy(move: Vec3): void {
    this.ahead.add(this.ahead, move);
    this.anchor.add(this.anchor, move);
  }

  advance(step: Step, grounded: boolean): void {
    const { ahead } = this;
    const { lookAhead, holdHeight, deadZone } = this.config;
    const heldHeight = ahead.y;
    if (lookAhead !== null) this.lead(step, lookAhead);
    else ahead.copy(step.target);
    if (holdHeight !== null && !grounded) {
      const lowest = round(ahead.y - holdHeight.rise);
      ahead.y = Math.min(Math.max(heldHeight, lowest), round(ahead.y + holdHeight.fall));
    }
    this.landed = holdHeight !== null && grounded && !this.wasGrounded;
    this.wasGrounded = grounded;
    if (deadZone !== null) this.pushZone(step);
    else this.anchor.copy(ahead);
  }

  private lead(step: Step, { maxDistance }: { maxDistance: number }): void {
    const { smoothedVelocity: smoothed, ahead, leadTime } = this;
    const { target, velocity } = step;
    const { sin, cos } = step.axes;
    const { share } = this.smoothing.prepare(step);
    const x = (smoothed.x = round(smoothed.x + (velocity.x - smoothed.x) * share));
    const y = (smoothed.y = round(smoothed.y + (velocity.y - smoothed.y) * share));
    const z = (smoothed.z = round(smoothed.z + (velocity.z - smoothed.z) * share));
    const right = round((x * cos - z * sin) * leadTime.x);
    const up = round(y * leadTime.y);
    const back = round((z * cos + x * sin) * leadTime.z);
    const squared = right * right + up * up + back * back;
    const scale = squared <= maxDistance * maxDistance ? 1 : maxDistance / Math.sqrt(squared);
    ahead.x = round(target.x + round((right * cos + back * sin) * scale));
    ahead.y = round(target.y + round(up * scale));
    ahead.z = round(target.z + round((back * cos - right * sin) * scale));
  }

  private pushZone({ axes: { sin, cos } }: Step): void {
    const { ahead, anchor, zoneMin: min, zoneMax: max } = this;
    const x = round(ahead.x - anchor.x);
    const z = round(ahead.z - anchor.z);
    const right = round(x * cos - z * sin);
    const up = round(ahead.y - anchor.y);
    const back = round(z * cos + x * sin);
    const pastRight = round(right - Math.min(Math.max(right, min.x), max.x));
    const pastUp = round(up - Math.min(Math.max(up, min.y), max.y));
    const pastBack = round(back - Math.min(Math.max(back, min.z), max.z));
    anchor.x = round(anchor.x + round(pastRight * cos + pastBack * sin));
    anchor.y = round(anchor.y + pastUp);
    anchor.z = round(anchor.z + round(pastBack * cos - pastRight * sin));
  }
}
