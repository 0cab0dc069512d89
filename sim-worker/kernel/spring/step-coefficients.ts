import { holdsFractions } from "../fractions";
import { round } from "../round";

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
holdsFractions(new StepCoefficients());
