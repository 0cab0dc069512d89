import { shortWay } from "../angle";
import { Quat } from "../quat";
import { round } from "../round";
import { Vec3 } from "../vec3";
import { TurnSpring } from "./easing";
import type { RigSettings } from "./settings";
import type { Boom, Shot } from "./shot";
import type { Stage } from "./stage";

/** Metres. A target nearer than this has no direction, and the aim holds. */
const TOO_NEAR = 1e-3;

/** The sine of an angle below which two directions are in line. */
export const IN_LINE = 1e-6;

/** Radians a second at which a level view may right its horizon. Looking straight down, it may not. */
const RIGHTING_RATE = 2 * Math.PI;

/** Radians. A steeper resting view is top-down, and keeps the top of its screen and not a horizon. */
export const TOP_DOWN = (75 * Math.PI) / 180;

const AHEAD = new Vec3().set(0, 0, -1);

/**
 * A rotation spring towards the target. It works in the boom's frame, so the player's look passes
 * straight through it.
 */
export class AimStage implements Stage {
  private spring: TurnSpring | null = null;
  /** From the boom's view to the camera's: now, and on the last two ticks. */
  private readonly turn = new Quat();
  private readonly earlier = new Quat();
  private readonly latest = new Quat();
  /** Radians a second about each axis. */
  private readonly spin = new Vec3();
  /** The direction of the spot to look at. */
  private readonly goal = new Vec3().copy(AHEAD);

  // Working values, which mean nothing between calls.
  private readonly sight = new Vec3();
  private readonly arm = new Vec3();
  private readonly lastGoal = new Vec3();
  private readonly forward = new Vec3();
  private readonly gap = new Vec3();
  private readonly travel = new Vec3();
  private readonly move = new Vec3();
  private readonly change = new Quat();
  private readonly view = new Quat();
  private readonly shown = new Quat();

  configure({ aim, framing }: RigSettings): void {
    // Framing on screen does its own aiming.
    this.spring = aim && !framing.screen ? new TurnSpring(aim) : null;
    if (this.spring) return;
    this.turn.set(0, 0, 0, 1);
    this.goal.copy(AHEAD);
    this.stop();
  }

  snap(shot: Shot): void {
    if (!this.spring) return;
    this.goal.copy(AHEAD);
    this.jump(shot);
    this.turn.setTurn(swing(this.gap, AHEAD, this.goal));
    this.stop();
    this.rightHorizon(shot.boom, Infinity);
  }

  advance(shot: Shot, dt: number): void {
    if (!this.spring || dt === 0) return;
    const { turn, spin, goal, move } = this;
    const lastGoal = this.lastGoal.copy(goal);
    this.jump(shot);
    const forward = turn.forward(this.forward);
    const travel = swing(this.travel, lastGoal, goal);
    const gap = swing(this.gap, forward, goal);
    const step = this.spring.stepOf(dt);
    move.x = step.move(gap.x, spin.x, travel.x);
    move.y = step.move(gap.y, spin.y, travel.y);
    move.z = step.move(gap.z, spin.z, travel.z);
    spin.x = step.nextVelocity(gap.x, spin.x, travel.x);
    spin.y = step.nextVelocity(gap.y, spin.y, travel.y);
    spin.z = step.nextVelocity(gap.z, spin.z, travel.z);
    // A twist about the line of sight would not help the aim, and would tip the horizon.
    spin.flatten(forward);
    turn.multiply(this.change.setTurn(move.flatten(forward)), turn);
    this.rightHorizon(shot.boom, dt);
  }

  jump(shot: Shot): void {
    if (!this.spring) return;
    const sight = shot.boom.rotation.unrotate(this.sight, this.sightIn(shot));
    const distance = sight.length();
    if (distance > TOO_NEAR) this.goal.scale(sight, 1 / distance);
  }

  /** The view stays where it was pointing, however the boom has turned. */
  retune(shot: Shot, before: Boom): void {
    const { turn, view } = this;
    view.multiply(before.rotation, turn);
    if (this.spring) turn.multiply(turn.copy(shot.boom.rotation).invert(), view);
    this.earlier.copy(this.latest.copy(turn));
    this.jump(shot);
  }

  stop(): void {
    this.spin.set(0, 0, 0);
  }

  endTick(): void {
    this.earlier.copy(this.latest);
    this.latest.copy(this.turn);
  }

  show({ pose, boom }: Shot, blend: number): void {
    const { earlier, latest, shown } = this;
    if (!this.spring) pose.rotation.copy(boom.rotation);
    else pose.rotation.multiply(boom.rotation, shown.blend(earlier, latest, blend));
  }

  /**
   * From the camera to the spot that it should look at. A pull-in counts only until it has halved
   * the distance along the boom, because from any nearer the view would swing down or flip.
   */
  private sightIn({ target, boom, boomShare, pose }: Shot): Vec3 {
    const { sight } = this;
    const { offset, aimOffset } = boom;
    const { followed } = pose;
    sight.x = round(round(target.x - round(followed.x + offset.x)) + aimOffset.x);
    sight.y = round(round(target.y - round(followed.y + offset.y)) + aimOffset.y);
    sight.z = round(round(target.z - round(followed.z + offset.z)) + aimOffset.z);
    if (boomShare === 1) return sight;
    const arm = this.arm.subtract(offset, boom.pivot);
    const depth = -sight.dot(arm) / (boom.length * boom.length);
    return sight.addScaled(sight, arm, Math.min(1 - boomShare, Math.max(0, depth / 2)));
  }

  /** Rolls `turn` towards level, as far as it may in `dt`, and scales it to length 1. */
  private rightHorizon(boom: Boom, dt: number): void {
    const { turn } = this;
    const isTopDown = Math.abs(boom.restPitch) >= TOP_DOWN;
    const view = isTopDown ? turn : this.view.multiply(boom.rotation, turn);
    // Which way is up, on the screen.
    const right = 2 * (view.x * view.y + view.w * view.z);
    const up = view.w * view.w - view.x * view.x + view.y * view.y - view.z * view.z;
    const levelness = right * right + up * up;
    // In proportion to the sine and cosine of half the roll.
    let sin = 0;
    let cos = 1;
    if (levelness >= IN_LINE) {
      const most = RIGHTING_RATE * levelness * dt;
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
export function swing(out: Vec3, from: Vec3, to: Vec3): Vec3 {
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
