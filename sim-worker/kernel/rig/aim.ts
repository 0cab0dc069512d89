import { Quat } from "../quat";
import { round } from "../round";
import type { Spring } from "../spring/spring";
import { Vec3 } from "../vec3";
import type { Boom } from "./boom";
import { TurnSpring, type Step } from "./step";
import { shortWay } from "./yaw";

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
    const { scratch } = this;
    if (boom.rotation.unrotate(scratch, sight).normalize() > TOO_NEAR) this.goal.copy(scratch);
  }

  advance(sight: Vec3, boom: Boom, step: Step): void {
    if (!this.spring || step.dt === 0) return;
    const { forward, gap, travel, spin, scratch: move, turn } = this;
    forward.copy(this.goal);
    this.jump(sight, boom);
    swing(travel, forward, this.goal);
    swing(gap, turn.rotate(forward, forward.set(0, 0, -1)), this.goal);
    this.spring.prepare(step).advanceVector(move, spin, gap, travel);
    // A twist about the line of sight would not help the aim, and would tip the horizon.
    move.flatten(forward);
    spin.flatten(forward);
    turn.multiply(this.change.setTurn(move), turn).normalize();
    this.rightHorizon(boom, step);
  }

  /** At once if there is no `step`. */
  private rightHorizon(boom: Boom, step: Step | null): void {
    const up = this.scratch.set(0, 1, 0);
    if (Math.abs(boom.restPitch) < TOP_DOWN) boom.rotation.unrotate(up, up);
    const { x, y } = this.turn.unrotate(up, up);
    const levelness = round(round(x * x) + round(y * y));
    if (levelness < IN_LINE) return;
    const most = step ? round(RIGHTING_RATE * levelness * step.dt) : Infinity;
    up.x = up.y = 0;
    up.z = -Math.min(Math.max(shortWay(round(Math.atan2(x, y))), -most), most);
    this.turn.multiply(this.turn, this.change.setTurn(up));
  }
}

/** The shortest turn between two unit vectors: its axis, as long as its angle. */
function swing(out: Vec3, from: Vec3, to: Vec3): Vec3 {
  const sine = out.cross(from, to).length();
  const cosine = from.dot(to);
  if (sine > IN_LINE) return out.scale(out, round(round(Math.atan2(sine, cosine)) / sine));
  if (cosine < 0) out.set(0, Math.PI, 0);
  return out;
}
