import { round } from "../round";
import type { Vec3 } from "../vec3";

/**
 * One step of one axis. Every follow law and solver is linear, so six numbers describe it:
 *
 *     position += moveByGap·gap + moveByVelocity·velocity + moveByTravel·travel
 *     velocity  = velocityByGap·gap + velocityByVelocity·velocity + velocityByTravel·travel
 *
 * `gap` runs from the position to where the goal is at the step's end, and `travel` is how far the
 * goal moved during the step. They are worked out in doubles and rounded once.
 */
export class StepCoefficients {
  moveByGap = 0;
  moveByVelocity = 0;
  moveByTravel = 0;
  velocityByGap = 0;
  velocityByVelocity = 1;
  velocityByTravel = 0;

  setMove(byGap: number, byVelocity: number, byTravel: number): void {
    this.moveByGap = round(byGap);
    this.moveByVelocity = round(byVelocity);
    this.moveByTravel = round(byTravel);
  }

  setVelocity(byGap: number, byVelocity: number, byTravel: number): void {
    this.velocityByGap = round(byGap);
    this.velocityByVelocity = round(byVelocity);
    this.velocityByTravel = round(byTravel);
  }

  move(gap: number, velocity: number, travel: number): number {
    const free = round(round(this.moveByGap * gap) + round(this.moveByVelocity * velocity));
    return round(free + round(this.moveByTravel * travel));
  }

  nextVelocity(gap: number, velocity: number, travel: number): number {
    const free = round(round(this.velocityByGap * gap) + round(this.velocityByVelocity * velocity));
    return round(free + round(this.velocityByTravel * travel));
  }

  /** Writes one axis of `move`, and brings that of `velocity` up to date. */
  advanceX(move: Vec3, velocity: Vec3, gap: Vec3, travel: Vec3): void {
    move.x = this.move(gap.x, velocity.x, travel.x);
    velocity.x = this.nextVelocity(gap.x, velocity.x, travel.x);
  }

  advanceY(move: Vec3, velocity: Vec3, gap: Vec3, travel: Vec3): void {
    move.y = this.move(gap.y, velocity.y, travel.y);
    velocity.y = this.nextVelocity(gap.y, velocity.y, travel.y);
  }

  advanceZ(move: Vec3, velocity: Vec3, gap: Vec3, travel: Vec3): void {
    move.z = this.move(gap.z, velocity.z, travel.z);
    velocity.z = this.nextVelocity(gap.z, velocity.z, travel.z);
  }

  advanceVector(move: Vec3, velocity: Vec3, gap: Vec3, travel: Vec3): void {
    this.advanceX(move, velocity, gap, travel);
    this.advanceY(move, velocity, gap, travel);
    this.advanceZ(move, velocity, gap, travel);
  }
}
