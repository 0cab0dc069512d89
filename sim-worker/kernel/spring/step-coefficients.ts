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
}

/**
 * One step of all three axes: writes `move`, and brings `velocity` up to date. It is written out,
 * because V8 allocates for each fraction that is passed to a call which it does not inline.
 */
export function advanceAxes(
  a: StepCoefficients,
  b: StepCoefficients,
  c: StepCoefficients,
  move: Vec3,
  velocity: Vec3,
  gap: Vec3,
  travel: Vec3,
): void {
  const { x, y, z } = velocity;
  move.x = round(a.moveByGap * gap.x + a.moveByVelocity * x + a.moveByTravel * travel.x);
  move.y = round(b.moveByGap * gap.y + b.moveByVelocity * y + b.moveByTravel * travel.y);
  move.z = round(c.moveByGap * gap.z + c.moveByVelocity * z + c.moveByTravel * travel.z);
  velocity.x = round(
    a.velocityByGap * gap.x + a.velocityByVelocity * x + a.velocityByTravel * travel.x,
  );
  velocity.y = round(
    b.velocityByGap * gap.y + b.velocityByVelocity * y + b.velocityByTravel * travel.y,
  );
  velocity.z = round(
    c.velocityByGap * gap.z + c.velocityByVelocity * z + c.velocityByTravel * travel.z,
  );
}
