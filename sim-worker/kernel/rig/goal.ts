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

  private config: GoalConfig = { lookAhead: null, holdHeight: null, deadZone: null };
  private smoothing = new Ease(0);
  private readonly leadTime = new Vec3();
  private readonly zoneMin = new Vec3();
  private readonly zoneMax = new Vec3();
  private readonly smoothedVelocity = new Vec3();
  private wasGrounded = true;
  private readonly next = new Vec3();
  private readonly scratch = new Vec3();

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
    const { next, ahead } = this;
    const { lookAhead, holdHeight, deadZone } = this.config;
    next.copy(step.target);
    if (lookAhead) next.add(next, this.lead(step, lookAhead));
    if (holdHeight && !grounded) {
      const lowest = round(next.y - holdHeight.rise);
      next.y = Math.min(Math.max(ahead.y, lowest), round(next.y + holdHeight.fall));
    }
    this.landed = holdHeight !== null && grounded && !this.wasGrounded;
    this.wasGrounded = grounded;
    ahead.copy(next);
    if (deadZone) this.pushZone(step);
    else this.anchor.copy(ahead);
  }

  private lead(step: Step, limits: { maxDistance: number }): Vec3 {
    const { smoothedVelocity: smoothed, scratch: lead, leadTime } = this;
    const { velocity, axes } = step;
    const { share } = this.smoothing.prepare(step);
    lead.x = smoothed.x = round(smoothed.x + (velocity.x - smoothed.x) * share);
    lead.y = smoothed.y = round(smoothed.y + (velocity.y - smoothed.y) * share);
    lead.z = smoothed.z = round(smoothed.z + (velocity.z - smoothed.z) * share);
    const { x, y, z } = axes.apply(axes.undo(lead).multiply(lead, leadTime));
    const squared = x * x + y * y + z * z;
    if (squared <= limits.maxDistance * limits.maxDistance) return lead;
    return lead.scale(lead, round(limits.maxDistance / Math.sqrt(squared)));
  }

  private pushZone({ axes }: Step): void {
    const away = axes.undo(this.next.subtract(this.ahead, this.anchor));
    const inside = this.scratch.copy(away).clamp(this.zoneMin, this.zoneMax);
    this.anchor.add(this.anchor, axes.apply(away.subtract(away, inside)));
  }
}
