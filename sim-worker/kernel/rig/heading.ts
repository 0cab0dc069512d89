import { holdsFractions } from "../fractions";
import { round } from "../round";
import type { HeadingConfig } from "./config";
import type { RigInput } from "./io";
import { TurnSpring, type Step } from "./step";
import { Angle, shortWay } from "../angle";

/** A facing whose level part, squared, is below this points straight up or down. */
const NO_FACING = 1e-6;

/** The heading stage: an angle about +Y that springs to the target's facing or travel. */
export class Heading {
  /** Radians to the left of −Z. */
  angle = 0;
  private rate = 0;
  private goal = 0;
  private lastGoal = 0;
  private readonly turn = new Angle();
  private stage: { config: HeadingConfig; spring: TurnSpring } | null = null;

  configure(config: HeadingConfig | null): void {
    this.stage = config && { config, spring: new TurnSpring(config) };
    if (!config) this.angle = this.rate = this.goal = 0;
  }

  /** Straight behind the target. One that has no velocity yet is taken to go the way it faces. */
  snap(input: RigInput, step: Step): void {
    if (!this.stage) return;
    this.readFacing(input);
    this.aim(input, step);
    this.angle = this.goal;
    this.rate = 0;
  }

  /** The target has jumped. In a cut the camera turns as far as it has. */
  jump(input: RigInput, step: Step, isCut: boolean): void {
    if (!this.stage) return;
    const before = this.goal;
    this.aim(input, step);
    if (isCut) this.angle = shortWay(round(this.angle + round(this.goal - before)));
  }

  stop(): void {
    this.rate = 0;
  }

  advance(input: RigInput, step: Step): void {
    if (!this.stage || step.dt === 0) return;
    this.lastGoal = this.goal;
    this.aim(input, step);
    this.swing(this.stage.spring.prepare(step));
  }

  private swing({ coefficients: spring }: TurnSpring): void {
    const { rate, turn } = this;
    turn.radians = this.goal - this.lastGoal;
    const travel = turn.shorten().radians;
    turn.radians = this.lastGoal - this.angle;
    const gap = turn.shorten().radians + travel;
    const move =
      spring.moveByGap * gap + spring.moveByVelocity * rate + spring.moveByTravel * travel;
    turn.radians = this.angle + round(move);
    this.angle = turn.shorten().radians;
    this.rate = round(
      spring.velocityByGap * gap +
        spring.velocityByVelocity * rate +
        spring.velocityByTravel * travel,
    );
  }

  private aim(input: RigInput, { velocity: { x, z } }: Step): void {
    const config = this.stage?.config;
    if (config?.source !== "velocity") return this.readFacing(input);
    if (x * x + z * z > config.minSpeed * config.minSpeed) this.goal = round(Math.atan2(-x, -z));
  }

  private readFacing({ rotation: { x, y, z, w } }: RigInput): void {
    const left = 2 * (x * z + w * y);
    const ahead = 1 - 2 * (x * x + y * y);
    if (left * left + ahead * ahead > NO_FACING) this.goal = round(Math.atan2(left, ahead));
  }
}
holdsFractions(new Heading());
