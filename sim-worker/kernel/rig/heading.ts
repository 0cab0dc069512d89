import { round } from "../round";
import { crossTerm } from "../vec3";
import type { HeadingConfig } from "./config";
import type { RigInput } from "./io";
import { TurnSpring, type Step } from "./step";
import { shortWay } from "./yaw";

/** A facing whose level part, squared, is below this points straight up or down. */
const NO_FACING = 1e-6;

/** The heading stage: an angle about +Y that springs to the target's facing or travel. */
export class Heading {
  /** Radians to the left of −Z. */
  angle = 0;
  private rate = 0;
  private goal = 0;
  private lastGoal = 0;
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

  private swing(spring: TurnSpring): void {
    const travel = shortWay(round(this.goal - this.lastGoal));
    const gap = round(shortWay(round(this.lastGoal - this.angle)) + travel);
    this.angle = shortWay(round(this.angle + spring.move(gap, this.rate, travel)));
    this.rate = spring.nextVelocity(gap, this.rate, travel);
  }

  private aim(input: RigInput, { velocity: { x, z } }: Step): void {
    const config = this.stage?.config;
    if (config?.source !== "velocity") return this.readFacing(input);
    if (x * x + z * z > config.minSpeed * config.minSpeed) this.goal = round(Math.atan2(-x, -z));
  }

  private readFacing({ rotation: { x, y, z, w } }: RigInput): void {
    const left = 2 * crossTerm(x, z, -w, y);
    const ahead = round(1 - 2 * crossTerm(x, x, -y, y));
    if (left * left + ahead * ahead > NO_FACING) this.goal = round(Math.atan2(left, ahead));
  }
}
