import { round } from "../round";
import { StepCoefficients } from "../spring/step-coefficients";
import { Vec3 } from "../vec3";
import type { FollowConfig } from "./config";
import { lawCoefficients } from "./law-coefficients";

/** The follow stage and its limits: a point that chases a goal. */
export class Follower {
  readonly position = new Vec3();
  readonly velocity = new Vec3();
  /** Where the goal was when the last step ended. */
  readonly goal = new Vec3();

  private readonly stepX = new StepCoefficients();
  private readonly stepY = new StepCoefficients();
  private readonly stepZ = new StepCoefficients();
  /** The step length that the coefficients hold, so that a fixed tick works them out once. */
  private preparedDt = NaN;
  private readonly config: FollowConfig;
  private readonly isFree: boolean;
  private readonly move = new Vec3();
  private readonly scratch = new Vec3();

  constructor({ law, maxSpeed, maxLag }: FollowConfig) {
    this.config = { law, maxSpeed: round(maxSpeed), maxLag: round(maxLag) };
    this.isFree = law.kind !== "smooth-damp" && maxSpeed === Infinity && maxLag === Infinity;
  }

  /** Puts the follower in a given state, within its limits. */
  place(position: Vec3, velocity: Vec3, goal: Vec3): void {
    this.position.copy(position);
    this.velocity.copy(velocity);
    this.goal.copy(goal);
    this.limitVelocity();
    this.limitLag(0);
  }

  /** The goal has jumped: the next step must not take that for travel. */
  jumpGoal(goal: Vec3): void {
    this.goal.copy(goal);
    this.limitLag(0);
  }

  /** Advances by `dt` seconds, at the end of which the goal is at `goal`. */
  step(goal: Vec3, dt: number): void {
    if (dt !== this.preparedDt) this.prepare(dt);
    const { position, velocity, goal: last, stepX, stepY, stepZ } = this;
    const gapX = round(goal.x - position.x);
    const gapY = round(goal.y - position.y);
    const gapZ = round(goal.z - position.z);
    const travelX = round(goal.x - last.x);
    const travelY = round(goal.y - last.y);
    const travelZ = round(goal.z - last.z);
    const moveX = stepX.move(gapX, velocity.x, travelX);
    const moveY = stepY.move(gapY, velocity.y, travelY);
    const moveZ = stepZ.move(gapZ, velocity.z, travelZ);
    velocity.x = stepX.nextVelocity(gapX, velocity.x, travelX);
    velocity.y = stepY.nextVelocity(gapY, velocity.y, travelY);
    velocity.z = stepZ.nextVelocity(gapZ, velocity.z, travelZ);
    last.x = goal.x;
    last.y = goal.y;
    last.z = goal.z;

    if (this.isFree) {
      position.x = round(position.x + moveX);
      position.y = round(position.y + moveY);
      position.z = round(position.z + moveZ);
    } else {
      this.move.set(moveX, moveY, moveZ);
      this.moveWithinLimits(round(dt));
    }
  }

  private prepare(dt: number): void {
    if (!(dt >= 0 && dt < Infinity)) throw new RangeError(`dt must be 0 or more, got ${dt}`);
    lawCoefficients(this.stepX, this.config.law, 0, dt);
    lawCoefficients(this.stepY, this.config.law, 1, dt);
    lawCoefficients(this.stepZ, this.config.law, 2, dt);
    this.preparedDt = dt;
  }

  private moveWithinLimits(dt: number): void {
    const { move, position } = this;
    const { law, maxSpeed } = this.config;
    if (law.kind === "smooth-damp") this.stopAtGoal();
    if (maxSpeed < Infinity) {
      const distance = move.length();
      if (distance > round(maxSpeed * dt)) {
        // The free step's end velocity belongs to a place that the camera never reached.
        if (dt > 0) this.velocity.scale(move, round(maxSpeed / distance));
        move.scale(this.velocity, dt);
      }
      this.limitVelocity();
    }
    position.add(position, move);
    this.limitLag(dt);
  }

  /** SmoothDamp stops dead on a goal that it would cross, judged on the whole vector. */
  private stopAtGoal(): void {
    const gap = this.scratch.subtract(this.goal, this.position);
    if (gap.dot(this.move) <= gap.dot(gap)) return;
    this.move.copy(gap);
    this.velocity.set(0, 0, 0);
  }

  private limitVelocity(): void {
    const { maxSpeed } = this.config;
    const speed = this.velocity.length();
    if (speed > maxSpeed) this.velocity.scale(this.velocity, round(maxSpeed / speed));
  }

  /** Drags the follower along on a leash. Its velocity takes up the drag, even past `maxSpeed`. */
  private limitLag(dt: number): void {
    const { maxLag } = this.config;
    if (maxLag === Infinity) return;
    const gap = this.scratch.subtract(this.goal, this.position);
    const lag = gap.length();
    if (lag <= maxLag) return;
    const drag = round(round(lag - maxLag) / lag);
    this.position.addScaled(this.position, gap, drag);
    if (dt > 0) this.velocity.addScaled(this.velocity, gap, round(drag / dt));
  }
}
