import { Quat } from "../quat";
import { Vec3 } from "../vec3";
import { TurnSpring } from "./easing";
import { compositionOf, type Composition } from "./screen";
import { ScreenBrake } from "./screen-brake";
import type { RigSettings } from "./settings";
import { Box, type Shot } from "./shot";
import { Sighting } from "./sighting";
import type { Stage } from "./stage";

/** What turns a camera that has no aim spring. It is that spring's default. */
const DEFAULT_SPRING = { stiffness: 200, dampingRatio: 1 };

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

  /** It lies between the boom's yaw and its pitch, so the player's look passes straight through. */
  private readonly turn = new Quat();
  private readonly earlier = new Quat();
  private readonly latest = new Quat();
  /** The turn that the spring makes for, which the target pushes along by the dead zone. */
  private readonly goal = new Quat();
  /** Radians a second, about the camera's own axes. */
  private readonly spin = new Vec3();

  // Working values, which mean nothing between calls.
  private readonly sighting = new Sighting();
  private readonly view = new Quat();
  private readonly goalView = new Quat();
  private readonly box = new Box();
  private readonly point = new Vec3();
  private readonly travel = new Vec3();
  private readonly move = new Vec3();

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
    const { screen, sighting, view } = this;
    if (!screen) return;
    this.lookOnTick(screen, shot);
    view.copy(sighting.pitch);
    if (screen.turns) {
      this.hold(screen.rest, screen, shot);
      sighting.level(view);
    }
    this.turn.copy(sighting.turnTo(this.goal, view));
    this.stop();
    this.advance(shot, 0);
  }

  advance(shot: Shot, dt: number): void {
    const { screen, sighting, brake, travel, move, point, spin } = this;
    if (!screen) return;
    this.lookOnTick(screen, shot);
    const view = this.view.multiply(this.turn, sighting.pitch);
    const goal = this.goalView.multiply(this.goal, sighting.pitch);
    travel.set(0, 0, 0);
    if (screen.turns) {
      sighting.bringInto(travel, screen.deadZone, goal, shot, dt);
      sighting.turnTo(this.goal, goal);
    }
    if (dt > 0) this.springTo(goal, dt);

    view.unrotate(point, sighting.yaw.unrotate(point, shot.targetVelocity));
    this.hold(brake.allow(screen, point, shot, dt), screen, shot);
    const room = sighting.gapBetween(point, view, goal).length();
    brake.settle(sighting.placeIn(point, view, shot), move, room, spin, dt);
    sighting.turnTo(this.turn, view);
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
    const { screen, sighting, view } = this;
    if (!screen) return;
    sighting.look(screen, frame.pose.position, frame.drawnTarget, frame.boom);
    view.blend(this.earlier, this.latest, blend).multiply(view, sighting.pitch);
    this.hold(this.box.copy(screen.limits), screen, frame);
    frame.pose.rotation.multiply(sighting.yaw, view);
  }

  private lookOnTick(screen: Composition, shot: Shot): void {
    const { point: eye } = this;
    const { boom, boomShare, pose } = shot;
    eye.lerp(boom.pivot, boom.offset, boomShare).add(eye, pose.followed);
    this.sighting.look(screen, eye, shot.target, boom);
  }

  private springTo(goal: Quat, dt: number): void {
    const { sighting, view, spin, travel, move } = this;
    const gap = sighting.gapBetween(this.point, view, goal);
    const step = this.spring.stepOf(dt);
    move.x = step.move(gap.x, spin.x, travel.x);
    move.y = step.move(gap.y, spin.y, travel.y);
    move.z = step.move(gap.z, spin.z, travel.z);
    spin.x = step.nextVelocity(gap.x, spin.x, travel.x);
    spin.y = step.nextVelocity(gap.y, spin.y, travel.y);
    spin.z = step.nextVelocity(gap.z, spin.z, travel.z);
    const toTarget = sighting.directionIn(view);
    spin.flatten(toTarget);
    move.add(move, this.brake.coast(this.point, dt));
    sighting.steer(view, move.flatten(toTarget), dt);
  }

  /** Turns `view` until the target is in `box`, and sets `move` to that swing. */
  private hold(box: Box, { turns }: Composition, shot: Shot): void {
    const { view, move } = this;
    move.set(0, 0, 0);
    // A camera that moves only makes up for collision, and not for what its bounds have done.
    if (!turns && shot.framed.z <= 0) return;
    this.sighting.bringInto(move, turns ? box : box.include(shot.framed), view, shot, 0);
  }
}
