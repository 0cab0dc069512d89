import type { Angle } from "../angle";
import { round } from "../round";
import { StepCoefficients } from "../spring/step-coefficients";
import { Vec3 } from "../vec3";
import { lawCoefficients } from "./law-coefficients";
import type { FollowSettings } from "./settings";

/** Far enough below 1 to cover float32's rounding. */
const NEARLY = 0.9999;

/** A law that closes more than this share of a gap in one such frame shows it as a jump. */
const ABRUPT_SHARE = 0.25;
const TYPICAL_FRAME = 1 / 60;

/** A point that chases a goal, within its limits. This is the spring's inner step, so it is unrolled. */
export class Follower {
  /** Where the goal was when the last step ended. */
  readonly goal = new Vec3();

  private readonly stepX = new StepCoefficients();
  private readonly stepY = new StepCoefficients();
  private readonly stepZ = new StepCoefficients();
  /** The step length that the coefficients hold, so that a fixed tick works them out once. */
  private preparedDt = NaN;
  private settings!: FollowSettings;
  /** Which code a step runs. A `free` one is in world axes, and has no limit to check. */
  private path: "free" | "limited" | "turned" = "free";
  private readonly move = new Vec3();
  private readonly gap = new Vec3();

  /** It moves these two. */
  constructor(
    readonly position: Vec3,
    readonly velocity: Vec3,
  ) {}

  configure(settings: FollowSettings, hasTurnedAxes: boolean): void {
    const { law, maxSpeed, maxLag } = settings;
    this.settings = { ...settings, maxSpeed: round(maxSpeed), maxLag: round(maxLag) };
    const isFree = law !== "smooth-damp" && maxSpeed === Infinity && maxLag === Infinity;
    this.path = hasTurnedAxes ? "turned" : isFree ? "free" : "limited";
    this.preparedDt = NaN;
  }

  /** Puts the follower in a given state, within its limits. */
  place(position: Vec3, velocity: Vec3, goal: Vec3): void {
    this.position.copy(position);
    this.velocity.copy(velocity);
    this.goal.copy(goal);
    this.limitVelocity();
    this.limitLag(this.settings.maxLag, false);
  }

  /** The goal has jumped: the next step must not take that for travel. */
  jumpGoal(goal: Vec3): void {
    this.goal.copy(goal);
    this.limitLag(this.settings.maxLag, false);
  }

  /** A law that would close its gap in a jump closes it now, down to its lag at the target's speed. */
  closeAbruptGap(targetSpeed: number): void {
    const trial = new StepCoefficients();
    let share = 0;
    for (const axis of [0, 1, 2]) {
      lawCoefficients(trial, this.settings, axis, TYPICAL_FRAME);
      share = Math.max(share, trial.moveByGap);
    }
    if (share <= ABRUPT_SHARE) return;
    this.limitLag(targetSpeed * TYPICAL_FRAME * Math.max(0, 1 / share - 1), false);
  }

  /** Advances by one step, at the end of which the goal is at `goal`. */
  advance(goal: Vec3, dt: number, axes: Angle): void {
    if (dt !== this.preparedDt) this.prepare(dt);
    if (this.path === "turned") this.advanceTurned(goal, axes);
    else this.advanceInWorld(goal);
  }

  /** The same as `advanceTurned` with no turn, unrolled because most rigs spend their time here. */
  private advanceInWorld(goal: Vec3): void {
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

    if (this.path === "free") {
      position.x = round(position.x + moveX);
      position.y = round(position.y + moveY);
      position.z = round(position.z + moveZ);
    } else {
      this.move.x = moveX;
      this.move.y = moveY;
      this.move.z = moveZ;
      this.moveWithinLimits();
    }
  }

  private advanceTurned(goal: Vec3, { sin, cos }: Angle): void {
    const { position, velocity, goal: last, move, stepX, stepY, stepZ } = this;
    const gapX = round(goal.x - position.x);
    const gapUp = round(goal.y - position.y);
    const gapZ = round(goal.z - position.z);
    const travelX = round(goal.x - last.x);
    const travelUp = round(goal.y - last.y);
    const travelZ = round(goal.z - last.z);
    const gapRight = round(gapX * cos - gapZ * sin);
    const gapBack = round(gapZ * cos + gapX * sin);
    const travelRight = round(travelX * cos - travelZ * sin);
    const travelBack = round(travelZ * cos + travelX * sin);
    const right = round(velocity.x * cos - velocity.z * sin);
    const up = velocity.y;
    const back = round(velocity.z * cos + velocity.x * sin);

    const moveRight = stepX.move(gapRight, right, travelRight);
    const moveUp = stepY.move(gapUp, up, travelUp);
    const moveBack = stepZ.move(gapBack, back, travelBack);
    const nextRight = stepX.nextVelocity(gapRight, right, travelRight);
    const nextUp = stepY.nextVelocity(gapUp, up, travelUp);
    const nextBack = stepZ.nextVelocity(gapBack, back, travelBack);
    move.x = round(moveRight * cos + moveBack * sin);
    move.y = moveUp;
    move.z = round(moveBack * cos - moveRight * sin);
    velocity.x = round(nextRight * cos + nextBack * sin);
    velocity.y = nextUp;
    velocity.z = round(nextBack * cos - nextRight * sin);
    last.copy(goal);
    this.moveWithinLimits();
  }

  private prepare(dt: number): void {
    if (!(dt >= 0 && dt < Infinity)) throw new RangeError(`dt must be 0 or more, got ${dt}`);
    lawCoefficients(this.stepX, this.settings, 0, dt);
    lawCoefficients(this.stepY, this.settings, 1, dt);
    lawCoefficients(this.stepZ, this.settings, 2, dt);
    this.preparedDt = dt;
  }

  private moveWithinLimits(): void {
    const dt = round(this.preparedDt);
    const { move, position } = this;
    const { law, maxSpeed } = this.settings;
    if (law === "smooth-damp") this.stopAtGoal();
    if (this.isTooFast()) {
      const distance = move.length();
      if (distance > round(maxSpeed * dt)) {
        // The free step's end velocity belongs to a place that the camera never reached.
        if (dt > 0) this.velocity.scale(move, round(maxSpeed / distance));
        move.scale(this.velocity, dt);
      }
      this.limitVelocity();
    }
    position.add(position, move);
    if (this.isTooFar()) this.limitLag(this.settings.maxLag, dt > 0);
  }

  /** These two are quick tests, with a margin, of whether a limit needs working out. */
  private isTooFast(): boolean {
    const { move, velocity, preparedDt: dt } = this;
    const most = NEARLY * this.settings.maxSpeed * this.settings.maxSpeed;
    return (
      velocity.x * velocity.x + velocity.y * velocity.y + velocity.z * velocity.z > most ||
      move.x * move.x + move.y * move.y + move.z * move.z > most * dt * dt
    );
  }

  private isTooFar(): boolean {
    const { goal, position } = this;
    const x = goal.x - position.x;
    const y = goal.y - position.y;
    const z = goal.z - position.z;
    return x * x + y * y + z * z > NEARLY * this.settings.maxLag * this.settings.maxLag;
  }

  /** SmoothDamp stops dead on a goal that it would cross, judged on the whole vector. */
  private stopAtGoal(): void {
    const gap = this.gap.subtract(this.goal, this.position);
    if (gap.dot(this.move) <= gap.dot(gap)) return;
    this.move.copy(gap);
    this.velocity.set(0, 0, 0);
  }

  private limitVelocity(): void {
    const { maxSpeed } = this.settings;
    const speed = this.velocity.length();
    if (speed > maxSpeed) this.velocity.scale(this.velocity, round(maxSpeed / speed));
  }

  /** Drags the follower along on a leash. Its velocity takes up the drag, even past `maxSpeed`. */
  private limitLag(maxLag: number, isTravel: boolean): void {
    if (maxLag === Infinity) return;
    const gap = this.gap.subtract(this.goal, this.position);
    const lag = gap.length();
    if (lag <= maxLag) return;
    const drag = round(round(lag - maxLag) / lag);
    this.position.addScaled(this.position, gap, drag);
    if (isTravel) this.velocity.addScaled(this.velocity, gap, round(drag / round(this.preparedDt)));
  }
}
