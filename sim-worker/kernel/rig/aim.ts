import { shortWay } from "../angle";
import { Quat } from "../quat";
import { round } from "../round";
import type { Spring } from "../spring/spring";
import { Vec3 } from "../vec3";
import type { Boom } from "./boom";
import { TurnSpring, type Step } from "./step";

/** Metres. A target nearer than this has no direction, and the aim holds. */
const TOO_NEAR = 1e-3;

/** The sine of an angle below which two directions are in line. */
const IN_LINE = 1e-6;

/** Radians a second at which a level view may right its horizon. Looking straight down, it may not. */
const RIGHTING_RATE = 2 * Math.PI;

/** Radians. A steeper resting view is top-down, and keeps the top of its screen and not a horizon. */
const TOP_DOWN = (75 * Math.PI) / 180;

/**
 * The aim stage: a rotation spring towards the target. It works in the boom's frame, so the
 * player's look passes straight through it.
 */
export class Aim {
  /** From the boom's view to the camera's. */
  readonly turn = new Quat();
  private spring: TurnSpring | null = null;
  /** Radians a second about each axis. */
  private readonly spin = new Vec3();
  private readonly goal = new Vec3().set(0, 0, -1);
  private readonly forward = new Vec3();
  private readonly gap = new Vec3();
  private readonly travel = new Vec3();
  private readonly scratch = new Vec3();
  private readonly change = new Quat();

  get isOn(): boolean {
    return this.spring !== null;
  }

  configure(spring: Spring | null): void {
    this.spring = spring && new TurnSpring(spring);
    if (spring) return;
    this.turn.set(0, 0, 0, 1);
    this.goal.set(0, 0, -1);
    this.stop();
  }

  stop(): void {
    this.spin.set(0, 0, 0);
  }

  /** `sight` runs from the camera to the spot that it should look at, in world axes. */
  snap(sight: Vec3, boom: Boom): void {
    this.goal.set(0, 0, -1);
    this.jump(sight, boom);
    this.turn.setTurn(swing(this.gap, this.forward.set(0, 0, -1), this.goal));
    this.stop();
    this.rightHorizon(boom, null);
  }

  jump(sight: Vec3, boom: Boom): void {
    const { x, y, z } = boom.rotation.unrotate(this.scratch, sight);
    const distance = Math.sqrt(x * x + y * y + z * z);
    if (distance <= TOO_NEAR) return;
    const scale = 1 / distance;
    this.goal.x = round(x * scale);
    this.goal.y = round(y * scale);
    this.goal.z = round(z * scale);
  }

  advance(sight: Vec3, boom: Boom, step: Step): void {
    if (!this.spring || step.dt === 0) return;
    const { forward, gap, travel, turn, goal } = this;
    travel.copy(goal);
    this.jump(sight, boom);
    swing(travel, travel, goal);
    swing(gap, turn.forward(forward), goal);
    turn.multiply(this.change.setTurn(this.springOn(this.spring.prepare(step))), turn);
    this.rightHorizon(boom, step);
  }

  /** Brings `spin` up to date, and returns the step's turn. */
  private springOn({ coefficients: spring }: TurnSpring): Vec3 {
    const { forward, gap, travel, spin, scratch: move } = this;
    const moveX = spring.move(gap.x, spin.x, travel.x);
    const moveY = spring.move(gap.y, spin.y, travel.y);
    const moveZ = spring.move(gap.z, spin.z, travel.z);
    const spinX = spring.nextVelocity(gap.x, spin.x, travel.x);
    const spinY = spring.nextVelocity(gap.y, spin.y, travel.y);
    const spinZ = spring.nextVelocity(gap.z, spin.z, travel.z);
    // A twist about the line of sight would not help the aim, and would tip the horizon.
    const { x, y, z } = forward;
    const twist = moveX * x + moveY * y + moveZ * z;
    const twistRate = spinX * x + spinY * y + spinZ * z;
    move.x = round(moveX - x * twist);
    move.y = round(moveY - y * twist);
    move.z = round(moveZ - z * twist);
    spin.x = round(spinX - x * twistRate);
    spin.y = round(spinY - y * twistRate);
    spin.z = round(spinZ - z * twistRate);
    return move;
  }

  /** Rolls `turn` towards level, at once if there is no `step`, and scales it to length 1. */
  private rightHorizon(boom: Boom, step: Step | null): void {
    const { turn } = this;
    const isTopDown = Math.abs(boom.restPitch) >= TOP_DOWN;
    const view = isTopDown ? turn : this.change.multiply(boom.rotation, turn);
    // Which way is up, on the screen.
    const right = 2 * (view.x * view.y + view.w * view.z);
    const up = view.w * view.w - view.x * view.x + view.y * view.y - view.z * view.z;
    const levelness = right * right + up * up;
    // In proportion to the sine and cosine of half the roll.
    let sin = 0;
    let cos = 1;
    if (levelness >= IN_LINE) {
      const most = step === null ? Infinity : RIGHTING_RATE * levelness * step.dt;
      if (up > 0 && Math.abs(right) <= most * up) {
        // The whole way, as nearly always: half the angle, with no trigonometry.
        sin = round(-right);
        cos = round(Math.sqrt(levelness) + up);
      } else {
        const roll = Math.min(Math.max(shortWay(Math.atan2(right, up)), -most), most);
        sin = round(-Math.sin(roll / 2));
        cos = round(Math.cos(roll / 2));
      }
    }
    const { x, y, z, w } = turn;
    const scale = 1 / Math.sqrt((x * x + y * y + z * z + w * w) * (sin * sin + cos * cos));
    turn.x = round((x * cos + y * sin) * scale);
    turn.y = round((y * cos - x * sin) * scale);
    turn.z = round((z * cos + w * sin) * scale);
    turn.w = round((w * cos - z * sin) * scale);
  }
}

/** The shortest turn between two unit vectors: its axis, as long as its angle. */
function swing(out: Vec3, from: Vec3, to: Vec3): Vec3 {
  const x = from.y * to.z - from.z * to.y;
  const y = from.z * to.x - from.x * to.z;
  const z = from.x * to.y - from.y * to.x;
  const cos = from.x * to.x + from.y * to.y + from.z * to.z;
  const sinSquared = x * x + y * y + z * z;
  let scale: number;
  if (cos > 0.97) {
    // The series for the arctangent of t = tan(angle ÷ 2), which is exact this near, and cheap.
    const over = 1 / (1 + cos);
    const t2 = sinSquared * over * over;
    const t4 = t2 * t2;
    const high = 1 / 9 - t2 * (1 / 11) + t4 * (1 / 13 - t2 * (1 / 15));
    scale = 2 * over * (1 - t2 * (1 / 3) + t4 * (1 / 5 - t2 * (1 / 7)) + t4 * t4 * high);
  } else if (sinSquared > IN_LINE * IN_LINE) {
    scale = Math.atan2(Math.sqrt(sinSquared), cos) / Math.sqrt(sinSquared);
  } else return out.set(0, Math.PI, 0);
  out.x = round(x * scale);
  out.y = round(y * scale);
  out.z = round(z * scale);
  return out;
}
