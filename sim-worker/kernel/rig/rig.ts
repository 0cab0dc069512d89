import { Quat } from "../quat";
import { round } from "../round";
import { Vec3 } from "../vec3";
import { Aim } from "./aim";
import { Boom } from "./boom";
import { Bounds } from "./bounds";
import { Collision } from "./collision";
import type { RigConfig } from "./config";
import { Follower } from "./follow";
import { Glide } from "./glide";
import { Goal } from "./goal";
import { Heading } from "./heading";
import { RigInput, RigPose } from "./io";
import { Step } from "./step";
import { TickState } from "./tick-state";
import { Zoom } from "./zoom";

const AT_REST = new Vec3();

/**
 * The camera: look-ahead → dead zone → follow → limits → orbit and offset → bounds → collision →
 * aim → lens. Only steps change its state. A frame blends the last two ticks, and then runs the
 * stages from the orbit to the collision again with that frame's look angles.
 */
export class Rig {
  readonly step = new Step();
  readonly heading = new Heading();
  readonly goal = new Goal();
  readonly follower: Follower;
  readonly boom = new Boom();
  readonly bounds = new Bounds();
  readonly collision = new Collision();
  /** The latest frame's blend of the last two ticks. */
  readonly shown = new TickState();
  private readonly aim = new Aim();
  private readonly zoom = new Zoom();
  private readonly glide = new Glide();
  private earlier = new TickState();
  private latest = new TickState();
  private config: RigConfig;
  /** The step's own look and aspect. A frame's never reach the state, or ticks would depend on frames. */
  private readonly stepView = new RigInput();
  private readonly point = new Vec3();
  private readonly arm = new Vec3();

  constructor(config: RigConfig) {
    this.follower = new Follower(config.follow);
    this.config = config;
    this.configureStages();
  }

  /**
   * Changes settings in mid-motion. The camera keeps its place and velocity, and springs on. Where
   * the new limits would make it jump, it glides `from` where it was shown. Pass `null` if nothing
   * has been shown yet, or the settings are the same.
   */
  configure(config: RigConfig, from: Vec3 | null = this.shownPosition()): void {
    const { boom, follower, aim } = this;
    this.turnBoom();
    const move = new Vec3().copy(boom.offset);
    const view = new Quat().multiply(boom.rotation, aim.turn);
    this.config = config;
    follower.configure(config.follow);
    this.configureStages();
    this.turnBoom();
    move.subtract(move, boom.offset);
    follower.position.add(follower.position, move);
    if (aim.isOn) aim.turn.multiply(aim.turn.copy(boom.rotation).invert(), view);
    for (const state of [this.earlier, this.latest]) {
      state.followed.add(state.followed, move);
      state.aim.copy(aim.turn);
      if (!config.heading) state.angle = 0;
    }
    if (!from) return;
    this.settle();
    const { glide, collision, shown } = this;
    glide.avoidsWalls = false;
    glide.hide(move.subtract(from, this.shownPosition()), shown.time);
    glide.avoidsWalls = collision.isActive && !collision.keepInSight(move.copy(from));
  }

  /** Where the camera is at `shown.blend`. */
  shownPosition(): Vec3 {
    const pose = new RigPose();
    this.writePose(pose, this.stepView);
    return pose.position;
  }

  /** Starts from a given state of the followed point, or on its goal, with nothing to blend from. */
  start(input: RigInput, position: Vec3 | null, velocity: Vec3): void {
    const { step, point } = this;
    step.dt = 0;
    step.target.copy(input.position);
    step.velocity.copy(input.velocity ?? AT_REST);
    this.heading.snap(input, step);
    this.goal.snap(step);
    this.zoom.snap();
    this.glide.stop();
    this.turnWith(input);
    this.limitGoal(input);
    this.follower.place(position ?? point, velocity, point);
    this.constrain(true);
    if (this.aim.isOn) this.aim.snap(this.sight(), this.boom);
    this.endTick();
    this.endTick();
  }

  /** Starts again at rest on the target. */
  teleport(input: RigInput): void {
    this.start(input, null, AT_REST);
  }

  /** Advances a tick, or a part of one, by `step.dt`. `input` is the target when it ends. */
  advance(input: RigInput): void {
    const { step, follower, point } = this;
    step.time += step.dt;
    if (input.velocity) step.velocity.copy(input.velocity);
    else if (step.dt > 0) step.measureVelocity(input.position);
    step.target.copy(input.position);
    this.heading.advance(input, step);
    this.zoom.advance(step);
    this.turnWith(input);
    this.goal.advance(step, input.grounded);
    this.limitGoal(input);
    if (this.goal.landed) follower.goal.y = point.y;
    follower.advance(point, step);
    this.constrain(false);
    if (this.aim.isOn) this.aim.advance(this.sight(), this.boom, step);
  }

  /** Makes the present state the later of the two that a frame blends. */
  endTick(): void {
    const state = this.earlier;
    this.earlier = this.latest;
    this.latest = state;
    state.followed.copy(this.follower.position);
    state.velocity.copy(this.follower.velocity);
    state.target.copy(this.step.target);
    state.angle = this.heading.angle;
    state.share = this.collision.share;
    state.aim.copy(this.aim.turn);
    state.fov = this.zoom.lens.fov;
    state.time = this.step.time;
  }

  /** The target has jumped to `input`. The camera stays, and does not take the jump for travel. */
  jumpTarget(input: RigInput): void {
    const { step } = this;
    step.dt = 0;
    step.target.copy(input.position);
    this.heading.jump(input, step, false);
    this.jumpGoal(input, input.grounded);
    this.constrain(false);
    if (this.aim.isOn) this.aim.jump(this.sight(), this.boom);
  }

  /** The target has jumped to `input`, and the camera jumps with it, keeping its framing. */
  cut(input: RigInput, keepsVelocity: boolean): void {
    const { heading, step, earlier, latest } = this;
    this.moveBy(this.point.subtract(input.position, step.target));
    const before = heading.angle;
    heading.jump(input, step, true);
    earlier.angle = round(earlier.angle + round(heading.angle - before));
    latest.angle = round(latest.angle + round(heading.angle - before));
    this.jumpTarget(input);
    if (keepsVelocity) return;
    this.follower.velocity.copy(AT_REST);
    step.velocity.copy(AT_REST);
    heading.stop();
    this.aim.stop();
    this.endTick();
    this.endTick();
  }

  /** The world's origin has moved by `move`. Nothing that can be seen changes. */
  shiftOrigin(move: Vec3): void {
    const back = this.point.scale(move, -1);
    this.moveBy(back);
    this.bounds.moveBy(back);
  }

  /** The pose at `shown.blend`, seen with the look angles of `input`. */
  writePose(out: RigPose, input: RigInput): void {
    const { shown, boom, bounds, collision } = this;
    const from = shown.blend === 1 ? this.latest : this.earlier;
    shown.blendOf(from, this.latest);
    out.followed.copy(shown.followed);
    out.velocity.copy(shown.velocity);
    out.lens.fov = shown.fov;
    out.lens.height = this.zoom.lens.height;
    boom.look(input);
    boom.turn(shown);
    out.lookPitch = boom.lookPitch;
    if (bounds.keep) {
      bounds.fit(boom, out.lens, input);
      bounds.limit(out.followed);
    }
    collision.touching = false;
    if (collision.isActive) {
      collision.holdPivot(shown.target, out.followed, boom);
      collision.measureRoom(boom);
      collision.place(out.position, shown, boom);
    } else out.position.add(out.followed, boom.offset);
    if (shown.time < this.glide.end) this.addGlide(out);
    if (!this.aim.isOn) out.rotation.copy(boom.rotation);
    else out.rotation.multiply(boom.rotation, shown.aim.blend(from.aim, this.latest.aim, shown));
  }

  private addGlide(out: RigPose): void {
    const { glide, collision } = this;
    glide.addTo(out, this.shown.time);
    if (glide.avoidsWalls && collision.isActive) collision.keepInSight(out.position);
  }

  /** Makes at once every jump that new settings would make on the next step. */
  private settle(): void {
    const { step, follower, zoom } = this;
    const move = new Vec3().copy(follower.position);
    step.dt = 0;
    zoom.advance(step);
    this.jumpGoal(this.stepView, this.goal.wasGrounded);
    follower.closeAbruptGap(step);
    this.constrain(false);
    if (this.aim.isOn) this.aim.jump(this.sight(), this.boom);
    move.subtract(follower.position, move);
    for (const state of [this.earlier, this.latest]) {
      state.followed.add(state.followed, move);
      state.share = this.collision.share;
      state.fov = zoom.lens.fov;
    }
  }

  private jumpGoal(view: RigInput, grounded: boolean): void {
    this.turnWith(view);
    this.goal.advance(this.step, grounded);
    this.limitGoal(view);
    this.follower.jumpGoal(this.point);
  }

  private configureStages(): void {
    const { config } = this;
    this.heading.configure(config.heading);
    this.goal.configure(config);
    this.boom.configure(config);
    this.bounds.configure(config.bounds);
    this.collision.configure(config.collision);
    this.aim.configure(config.aim);
    this.zoom.configure(config.lens);
  }

  private turnWith(input: RigInput): void {
    const { stepView } = this;
    stepView.lookYaw = input.lookYaw;
    stepView.lookPitch = input.lookPitch;
    stepView.aspect = input.aspect;
    this.turnBoom();
    const { axes } = this.step;
    const radians = this.config.follow.inHeadingAxes ? this.heading.angle : 0;
    if (radians === axes.radians) return;
    axes.radians = radians;
    axes.resolve();
  }

  private turnBoom(): void {
    this.boom.look(this.stepView);
    this.boom.turn(this.heading);
  }

  /** Leaves in `point` the goal within the bounds, so that the spring eases up to them. */
  private limitGoal(input: RigInput): void {
    this.point.copy(this.goal.anchor);
    if (!this.bounds.keep) return;
    this.bounds.fit(this.boom, this.zoom.lens, input);
    this.bounds.limit(this.point);
  }

  private constrain(snaps: boolean): void {
    const { collision, boom, step } = this;
    const { position, velocity } = this.follower;
    if (this.bounds.keep) this.bounds.stop(position, velocity);
    if (!collision.isActive) return;
    if (collision.holdPivot(step.target, position, boom)) collision.deflect(velocity);
    collision.advance(step, boom, snaps);
  }

  /**
   * From the camera to the spot that it should look at. A pull-in counts only until it has halved
   * the distance along the boom, because from any nearer the view would swing down or flip.
   */
  private sight(): Vec3 {
    const { point, arm, collision, boom } = this;
    const { offset, aimOffset } = boom;
    const { position } = this.follower;
    const { target } = this.step;
    point.x = round(round(target.x - round(position.x + offset.x)) + aimOffset.x);
    point.y = round(round(target.y - round(position.y + offset.y)) + aimOffset.y);
    point.z = round(round(target.z - round(position.z + offset.z)) + aimOffset.z);
    if (!collision.isActive || collision.share === 1) return point;
    arm.subtract(boom.offset, boom.pivot);
    const depth = -(point.x * arm.x + point.y * arm.y + point.z * arm.z) * boom.perLength ** 2;
    const pull = Math.min(1 - collision.share, Math.max(0, depth / 2));
    point.x = round(point.x + arm.x * pull);
    point.y = round(point.y + arm.y * pull);
    point.z = round(point.z + arm.z * pull);
    return point;
  }

  private moveBy(move: Vec3): void {
    const { follower, step } = this;
    follower.position.add(follower.position, move);
    follower.goal.add(follower.goal, move);
    step.target.add(step.target, move);
    this.goal.moveBy(move);
    this.collision.moveBy(move);
    this.earlier.moveBy(move);
    this.latest.moveBy(move);
  }
}
