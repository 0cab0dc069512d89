import { shortWay } from "../angle";
import { Quat } from "../quat";
import { Vec3 } from "../vec3";
import { IN_LINE, swing, TOP_DOWN } from "./aim";
import { Ease, TurnSpring } from "./easing";
import { compositionOf, halfHeightAt, project, type Composition } from "./screen";
import { ScreenBrake } from "./screen-brake";
import type { RigSettings } from "./settings";
import { Box, NO_LENGTH, type Shot } from "./shot";
import type { Stage } from "./stage";

/** What turns a camera that has no aim spring. It is that spring's default. */
const DEFAULT_SPRING = { stiffness: 200, dampingRatio: 1 };

/** Radians of twist for each radian of swing. That keeps a view level up to 76° above or below. */
const TWIST_BY_SWING = 4;

/** Seconds in which a horizon is righted, after the target has passed nearer to the vertical. */
const RIGHTING_TIME = 0.5;

/** A view may tip this many radians past straight down, and still count as upright. */
const STILL_UPRIGHT = 1e-3;

const NO_TURN = new Quat();

/**
 * Framing by turning the camera. It swings the view to place the target, and levels the horizon by
 * a twist about the line to the target, which leaves it in that place. A camera that frames by
 * moving uses it too, but only at the limits, for when collision holds it back.
 */
export class ScreenTurnStage implements Stage {
  /** `null` while it is off. */
  private screen: Composition | null = null;
  private spring = new TurnSpring(DEFAULT_SPRING);
  private readonly brake = new ScreenBrake();
  private readonly righting = new Ease(RIGHTING_TIME);

  /** It lies between the boom's yaw and its pitch, so the player's look passes straight through. */
  private readonly turn = new Quat();
  private readonly earlier = new Quat();
  private readonly latest = new Quat();
  /** The turn that the spring makes for, which the target pushes along by the dead zone. */
  private readonly goal = new Quat();
  /** Radians a second, about the camera's own axes. */
  private readonly spin = new Vec3();

  // Working values, which mean nothing between calls.
  /** The boom's rotation is `yaw` after `pitch`. The sight and the views are from within `yaw`. */
  private readonly yaw = new Quat();
  private readonly pitch = new Quat();
  private readonly sight = new Vec3();
  private readonly view = new Quat();
  private readonly goalView = new Quat();
  private readonly change = new Quat();
  private readonly box = new Box();
  private readonly point = new Vec3();
  private readonly ray = new Vec3();
  private readonly toTarget = new Vec3();
  private readonly travel = new Vec3();
  private readonly move = new Vec3();

  get isOff(): boolean {
    return this.screen === null;
  }

  configure(settings: RigSettings): void {
    const { aim, collision, lens } = settings;
    const screen = compositionOf(settings);
    this.screen = screen?.turns || (collision && lens.projection === "perspective") ? screen : null;
    this.spring = new TurnSpring(aim ?? DEFAULT_SPRING);
    this.brake.configure(settings);
    if (!screen?.turns) this.goal.copy(NO_TURN);
    if (this.screen) return;
    for (const turn of [this.turn, this.earlier, this.latest]) turn.copy(NO_TURN);
    this.stop();
  }

  snap(shot: Shot): void {
    const { screen, view } = this;
    if (!screen) return;
    this.lookOnTick(screen, shot);
    view.copy(this.pitch);
    if (screen.turns) {
      this.steer(view, this.swingInto(this.move, screen.rest, view, shot), 0);
      this.level(view, Math.PI, 0);
    }
    this.turn.copy(this.takeTurn(this.goal, view));
    this.stop();
    this.advance(shot, 0);
  }

  advance(shot: Shot, dt: number): void {
    const { screen, brake, travel, move, point, spin } = this;
    if (!screen) return;
    this.lookOnTick(screen, shot);
    const view = this.view.multiply(this.turn, this.pitch);
    const goal = this.goalView.multiply(this.goal, this.pitch);
    travel.set(0, 0, 0);
    if (screen.turns) {
      this.steer(goal, this.swingInto(travel, screen.deadZone, goal, shot), dt);
      this.takeTurn(this.goal, goal);
    }
    if (dt > 0) this.springTo(goal, dt);

    view.unrotate(point, this.yaw.unrotate(point, shot.targetVelocity));
    this.hold(brake.allow(screen, point, shot, dt), screen, shot);
    const room = this.gapTo(goal).length();
    brake.settle(project(point, view.unrotate(point, this.sight), shot), move, room, spin, dt);
    this.takeTurn(this.turn, view);
  }

  jump(shot: Shot): void {
    this.advance(shot, 0);
  }

  /** The last two ticks make the same jump, so that the glide hides all of it. */
  retune(shot: Shot): void {
    const jump = new Quat().copy(this.turn).invert();
    this.advance(shot, 0);
    jump.multiply(this.turn, jump);
    for (const tick of [this.earlier, this.latest]) tick.multiply(jump, tick);
  }

  stop(): void {
    this.spin.set(0, 0, 0);
    this.brake.stop();
  }

  endTick(): void {
    this.earlier.copy(this.latest);
    this.latest.copy(this.turn);
  }

  show(frame: Shot, blend: number): void {
    const { screen, view } = this;
    if (!screen) return;
    this.look(screen, frame.pose.position, frame.drawnTarget, frame);
    view.blend(this.earlier, this.latest, blend).multiply(view, this.pitch);
    this.hold(this.box.copy(screen.limits), screen, frame);
    frame.pose.rotation.multiply(this.yaw, view);
  }

  private lookOnTick(screen: Composition, shot: Shot): void {
    const { point: eye } = this;
    const { boom, boomShare, pose } = shot;
    eye.lerp(boom.pivot, boom.offset, boomShare).add(eye, pose.followed);
    this.look(screen, eye, shot.target, shot);
  }

  /** Sets `yaw`, `pitch` and `sight`. A centre that is too close counts as further ahead. */
  private look({ centre, nearest }: Composition, eye: Vec3, target: Vec3, { boom }: Shot): void {
    const { yaw, pitch, sight } = this;
    // A top-down view keeps the top of its screen, and not a horizon.
    pitch.setYawPitch(0, Math.abs(boom.restPitch) < TOP_DOWN ? boom.pitch : 0);
    yaw.multiply(boom.rotation, yaw.copy(pitch).invert());
    yaw.unrotate(sight, sight.subtract(target, eye).add(sight, centre));
    const ahead = pitch.forward(this.ray);
    sight.addScaled(sight, ahead, Math.max(0, nearest - sight.length()));
    if (sight.length() < NO_LENGTH) sight.copy(ahead);
  }

  private takeTurn(turn: Quat, view: Quat): Quat {
    return turn.multiply(view, turn.copy(this.pitch).invert()).normalize();
  }

  /** The direction of the target, in the axes of `view`. */
  private directionIn(out: Vec3, view: Quat): Vec3 {
    view.unrotate(out, this.sight).normalize();
    return out;
  }

  /** The swing that would put the target where `goal` has it. Also sets `toTarget`. */
  private gapTo(goal: Quat): Vec3 {
    const { point, ray, toTarget, view } = this;
    return swing(point, this.directionIn(ray, goal), this.directionIn(toTarget, view));
  }

  private springTo(goal: Quat, dt: number): void {
    const { view, spin, travel, move, toTarget } = this;
    const gap = this.gapTo(goal);
    const step = this.spring.stepOf(dt);
    move.x = step.move(gap.x, spin.x, travel.x);
    move.y = step.move(gap.y, spin.y, travel.y);
    move.z = step.move(gap.z, spin.z, travel.z);
    spin.x = step.nextVelocity(gap.x, spin.x, travel.x);
    spin.y = step.nextVelocity(gap.y, spin.y, travel.y);
    spin.z = step.nextVelocity(gap.z, spin.z, travel.z);
    spin.flatten(toTarget);
    move.add(move, this.brake.coast(this.ray, dt));
    this.steer(view, move.flatten(toTarget), dt);
  }

  /** Turns `view` until the target is in `box`, and sets `move` to that swing. */
  private hold(box: Box, { turns }: Composition, shot: Shot): void {
    const { view, move } = this;
    move.set(0, 0, 0);
    // A camera that moves only makes up for collision, and not for what its bounds have done.
    if (!turns && shot.framed.z <= 0) return;
    this.steer(view, this.swingInto(move, turns ? box : box.include(shot.framed), view, shot), 0);
  }

  /** The least swing of `view`, about its own axes, that brings the target into `box`. */
  private swingInto(out: Vec3, { min, max }: Box, view: Quat, shot: Shot): Vec3 {
    const { ray } = this;
    const toTarget = this.directionIn(this.toTarget, view);
    const { x, y, z } = project(ray, toTarget, shot);
    ray.clamp(min, max);
    if (z > 0 && ray.x === x && ray.y === y) return out.set(0, 0, 0);
    const half = halfHeightAt(shot.pose.lens, 1);
    ray.set(ray.x * half * shot.aspect, ray.y * half, -1).normalize();
    return swing(out, ray, toTarget);
  }

  private steer(view: Quat, by: Vec3, dt: number): void {
    view.multiply(view, this.change.setTurn(by));
    this.level(view, TWIST_BY_SWING * by.length(), dt);
  }

  /** Twists `view` towards a level horizon, by up to `most` radians and what `dt` of righting adds. */
  private level(view: Quat, most: number, dt: number): void {
    if (most === 0 && dt === 0) return;
    const toTarget = this.directionIn(this.toTarget, view);
    const up = view.unrotate(this.ray, this.ray.set(0, 1, 0));
    const { x, y, z } = toTarget;
    // Up has a part along the line to the target, which a twist keeps, and a part that it turns.
    const rise = up.dot(toTarget);
    const across = Math.sqrt(y * y + z * z);
    const right = (up.x - x * rise) / across;
    const top = (up.z * y - up.y * z) / across;
    const levelness = Math.sqrt(right * right + top * top);
    if (!(levelness > IN_LINE)) return;
    const bearing = Math.atan2(right, top);
    const sine = Math.min(Math.max((-rise * x) / (levelness * across), -1), 1);
    let twist = shortWay(Math.asin(sine) - bearing);
    // A view that has the spot straight below it in the picture is level at a second twist too.
    const other = shortWay(Math.PI - Math.asin(sine) - bearing);
    const otherUp =
      rise * y + (levelness * (z * Math.sqrt(1 - sine * sine) - x * y * sine)) / across;
    if (otherUp > -STILL_UPRIGHT && Math.abs(other) < Math.abs(twist)) twist = other;
    const righted = dt > 0 ? this.righting.shareIn(dt) * levelness * Math.abs(twist) : 0;
    const angle = Math.min(Math.max(twist, -most - righted), most + righted);
    view.multiply(view, this.change.setTurn(toTarget.scale(toTarget, -angle)));
  }
}
