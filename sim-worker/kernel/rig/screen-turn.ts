import { shortWay } from "../angle";
import { Quat } from "../quat";
import { round } from "../round";
import { Vec3 } from "../vec3";
import { TOP_DOWN } from "./aim";
import { TurnSpring } from "./easing";
import { boxAround, CENTRE_SHARE, project, ScreenLimits, TOO_CLOSE, turnsToFrame } from "./screen";
import type { RigSettings } from "./settings";
import { Box, NO_LENGTH, type Boom, type Shot } from "./shot";
import type { Stage } from "./stage";
import { VectorTicks } from "./ticks";

/** What turns a camera that has no aim spring. It is that spring's default. */
const DEFAULT_SPRING = { stiffness: 200, dampingRatio: 1 };

/**
 * Framing by turning the camera, with a level horizon. A turn is a vector of two angles from the
 * boom's view, x to the left and y upwards, so the player's look passes straight through. A camera
 * that frames by moving uses it too, but only at the limits, for when collision holds it back.
 */
export class ScreenTurnStage implements Stage {
  /** `null` while it is off. */
  private spring: TurnSpring | null = null;
  private onlyAtLimits = false;
  private centreHeight = 0;
  private rest = new Box();
  private deadZone = new Box();
  private readonly limits = new ScreenLimits();

  private readonly turn = new Vec3();
  private readonly rate = new Vec3();
  /** The turn that the spring makes for, which the target pushes along by the dead zone. */
  private readonly goal = new Vec3();
  private readonly ticks = new VectorTicks();

  // Working values, which mean nothing between calls.
  private readonly eye = new Vec3();
  private readonly sight = new Vec3();
  private readonly seen = new Vec3();
  private readonly place = new Vec3();
  private readonly velocity = new Vec3();
  private readonly before = new Vec3();
  private readonly shown = new Vec3();
  private readonly view = new Quat();
  private readonly level = new Quat();

  configure(settings: RigSettings): void {
    const { framing, aim, collision, lens } = settings;
    const { screen } = framing;
    this.onlyAtLimits = !turnsToFrame(settings);
    const isOn = screen && lens.projection === "perspective" && (collision || !this.onlyAtLimits);
    this.spring = isOn ? new TurnSpring(aim ?? DEFAULT_SPRING) : null;
    if (!isOn || this.onlyAtLimits) this.goal.set(0, 0, 0);
    if (!isOn) {
      this.turn.set(0, 0, 0);
      return this.stop();
    }
    this.centreHeight = round(framing.targetHeight * CENTRE_SHARE);
    this.rest = boxAround(screen, [0, 0]);
    this.deadZone = boxAround(screen, screen.deadZone);
    this.limits.configure(screen, settings);
  }

  snap(shot: Shot): void {
    this.goal.set(0, 0, 0);
    this.stop();
    if (this.sightOnTick(shot) && !this.onlyAtLimits) this.hold(this.goal, this.rest, shot);
    this.turn.copy(this.goal);
    this.jump(shot);
  }

  advance(shot: Shot, dt: number): void {
    if (!this.spring) return;
    const { turn, rate, goal, before, limits } = this;
    const isHeld = this.sightOnTick(shot);
    before.copy(goal);
    if (isHeld && !this.onlyAtLimits) this.hold(goal, this.deadZone, shot);
    if (dt > 0) {
      const step = this.spring.stepOf(dt);
      const { x: left, y: up } = before.subtract(goal, before);
      const [gapLeft, gapUp] = [goal.x - turn.x, goal.y - turn.y];
      turn.set(turn.x + step.move(gapLeft, rate.x, left), turn.y + step.move(gapUp, rate.y, up), 0);
      rate.set(step.nextVelocity(gapLeft, rate.x, left), step.nextVelocity(gapUp, rate.y, up), 0);
    }
    if (!isHeld) return;
    const view = this.viewAt(turn, shot.boom);
    const velocity = view.unrotate(this.velocity, shot.targetVelocity);
    before.copy(turn);
    this.hold(turn, limits.after(dt, view.unrotate(this.seen, this.sight), velocity, shot), shot);
    limits.last.copy(this.place);
    if (dt > 0) rate.addScaled(rate, before.subtract(turn, before), 1 / dt);
  }

  jump(shot: Shot): void {
    this.advance(shot, 0);
  }

  retune(shot: Shot): void {
    this.advance(shot, 0);
  }

  stop(): void {
    this.rate.set(0, 0, 0);
  }

  endTick(): void {
    this.ticks.push(this.turn);
  }

  show(frame: Shot, blend: number): void {
    if (!this.spring) return;
    const turn = this.ticks.at(this.shown, blend);
    const isHeld = this.sightFrom(frame.pose.position, frame.drawnTarget, frame);
    if (isHeld) this.hold(turn, this.limits.hard, frame);
    frame.pose.rotation.copy(this.viewAt(turn, frame.boom));
  }

  private sightOnTick(shot: Shot): boolean {
    const { eye } = this;
    const { boom, boomShare, pose } = shot;
    eye.lerp(boom.pivot, boom.offset, boomShare).add(eye, pose.followed);
    return this.spring !== null && this.sightFrom(eye, shot.target, shot);
  }

  /** Sets `sight`, from the camera to the target's centre. Returns whether it is to be framed. */
  private sightFrom(eye: Vec3, target: Vec3, { boom, limits }: Shot): boolean {
    const { sight, seen: ahead } = this;
    sight.subtract(target, eye).set(sight.x, sight.y + this.centreHeight, sight.z);
    sight.addScaled(sight, boom.rotation.forward(ahead), Math.max(0, TOO_CLOSE - sight.length()));
    return sight.length() > NO_LENGTH && !(this.onlyAtLimits && limits);
  }

  /** A top-down view keeps the top of its screen, and any other the horizon. */
  private viewAt({ x, y }: Vec3, boom: Boom): Quat {
    const { view } = this;
    if (Math.abs(boom.restPitch) < TOP_DOWN) return view.setYawPitch(boom.yaw + x, boom.pitch + y);
    return view.multiply(boom.rotation, this.level.setYawPitch(x, y));
  }

  /** Changes `turn` by what it takes to have the target in `box`, and sets `place` to where it is. */
  private hold(turn: Vec3, { min, max }: Box, shot: Shot): void {
    const { place, seen } = this;
    const { boom } = shot;
    const { x, y, z } = project(place, this.viewAt(turn, boom).unrotate(seen, this.sight), shot);
    place.clamp(min, max);
    if (z > 0 && place.x === x && place.y === y) return;

    const isTopDown = Math.abs(boom.restPitch) >= TOP_DOWN;
    const sight = isTopDown ? boom.rotation.unrotate(seen, this.sight) : this.sight;
    // The ray through that place is pitched to the sight's height, and then turned to its bearing.
    const tangent = Math.tan(shot.pose.lens.fov / 2);
    const [right, up] = [place.x * tangent * shot.aspect, place.y * tangent];
    const sine = (sight.y / sight.length()) * Math.sqrt(1 + (right * right) / (1 + up * up));
    const pitch = Math.asin(Math.min(Math.max(sine, -1), 1)) - Math.atan(up);
    const yaw =
      Math.atan2(-sight.x, -sight.z) + Math.atan2(right, Math.cos(pitch) - up * Math.sin(pitch));
    const left = isTopDown ? yaw : yaw - boom.yaw;
    turn.set(turn.x + shortWay(left - turn.x), isTopDown ? pitch : pitch - boom.pitch, 0);
  }
}
