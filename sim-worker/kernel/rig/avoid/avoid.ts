import { Quat } from "../../quat";
import { round } from "../../round";
import { Vec3 } from "../../vec3";
import { type Probe } from "../probe";
import { CENTRE_SHARE } from "../screen";
import type { AvoidSettings, CollisionSettings, RigSettings } from "../settings";
import { NO_LENGTH, type Shot } from "../shot";
import type { Stage } from "../stage";
import { NumberTicks, VectorTicks } from "../ticks";
import { Arm } from "./arm";
import { Body, BRAKING, NEAREST_SHARE } from "./body";
import { clamp, Eased, settlingIn } from "./eased";
import { Feelers } from "./feelers";
import { DetourSearch } from "./search";
import { Steering } from "./steering";

/** Sweeps in one tick, at the most. A frame makes one more. */
export const SWEEP_BUDGET = 20;

/** Those of them that are kept back for a camera that is blocked: two to slide, and two to look. */
const WHEN_BLOCKED = 4;

/** A frame lies between two ticks and so cuts their corners. Its sphere is this share of theirs. */
export const FRAME_RADIUS = 0.8;

/** Radians. Feelers lead the player's look by no more than this, however fast they flick it. */
const MOST_LOOK_LEAD = Math.PI / 4;

/** Shares of the feelers' time: where each looks, how long it is remembered, and a pull-in takes. */
const FEELERS = [0.25, 0.6, 1];
const MEMORY = 0.5;
const PULL_IN = 0.58;

/** The share of the way to its next detour that the arm is taken to go in the turn time. */
const TURN_LEAD = 0.5;

/** Feelers alone bring the camera no nearer than this share of the least distance. */
const FELT_SHARE = 0.7;

/** m/s², for each spring. A pop is 900. */
const MOST_ACCELERATION = 300;

/** Radians a second. Nearly overhead, a small move is a huge swing, and the view must not spin. */
const FASTEST_SWING = 10;

/** m/s at which a wall may push the camera in, and at which it backs off from the nearest it may be. */
const PUSHED_IN = 8;
const BACKING_OFF = 4;

/** Metres from the camera within which an obstacle is in its way, however thin it is. */
const IN_THE_WAY = 1.4;

/** Metres beyond the nearest that it may be, at which a chase ends. */
const CHASE_MARGIN = 0.27;

/** Metres and radians that count as none. */
const SLACK = 0.01;
const NO_TURN = 0.01;

/**
 * Takes the finished pose, and brings it in towards the target's centre or turns it about that, so
 * the target keeps its place on screen. Feelers move the camera before a wall gets in the way. If
 * one still does, the camera stays on its own side and goes after the target, for a while.
 */
export class AvoidStage implements Stage {
  /** `null` while it is off. */
  private collision: CollisionSettings | null = null;
  private avoid: AvoidSettings | null = null;
  private hasStarted = false;
  private turnAway = settlingIn(1);
  private pullIn = settlingIn(1);
  private easeOut = settlingIn(1);

  private readonly swing = new Eased();
  private readonly rise = new Eased();
  private readonly tuck = new Eased();
  /** Those three as `Arm` takes them, and the share of its length that the camera is at. */
  private readonly detour = new Vec3();
  private readonly share = new Eased();
  /** From the target's centre to the nearest place where the camera's sphere fits. */
  private readonly push = new Vec3();
  private readonly detours = new VectorTicks();
  private readonly shares = new NumberTicks();
  private readonly pushes = new VectorTicks();

  /** The least room that the feelers have found of late, and the seconds for which that stands. */
  private leastRoom = Infinity;
  private leastRoomTime = 0;
  /** Whether the sphere cannot get from the target to the camera, and whether that will soon pass. */
  private isBlocked = false;
  private isBrief = false;
  private hiddenTime = 0;

  private readonly arm = new Arm();
  private readonly steering = new Steering();
  private readonly feelers: Feelers;
  private readonly search: DetourSearch;
  private readonly body: Body;

  // Working values, which mean nothing between calls.
  private readonly centre = new Vec3();
  private readonly point = new Vec3();
  private readonly line = new Vec3();
  private readonly trial = new Vec3();
  private readonly before = new Vec3();
  private readonly turn = new Quat();

  constructor(private readonly probe: Probe) {
    this.feelers = new Feelers(probe);
    this.search = new DetourSearch(this.arm, this.feelers, this.steering, this.detour);
    this.body = new Body(probe);
  }

  configure({ collision, framing }: RigSettings): void {
    this.collision = collision;
    this.avoid = collision?.avoid ?? null;
    if (!collision?.avoid) {
      this.hasStarted = false;
      return;
    }
    this.feelers.radius = round(collision.radius);
    this.feelers.centreHeight = round(framing.targetHeight * CENTRE_SHARE);
    this.turnAway = settlingIn(collision.avoid.turnTime);
    this.pullIn = settlingIn(Math.max(collision.pullInTime, collision.avoid.feelerTime * PULL_IN));
    this.easeOut = settlingIn(collision.easeOutTime);
  }

  snap(shot: Shot): void {
    const { avoid, collision, arm, search, detour } = this;
    this.hasStarted = false;
    if (!avoid || !collision || !this.probe.sweep) return;
    this.feelers.stop();
    this.steering.start(shot);
    this.findCentre(shot, 0, 0);
    search.best.set(0, 0, 0);
    search.run(avoid, Infinity, true);
    const { x, y, z } = detour.copy(search.best);
    this.swing.hold(x);
    this.rise.hold(y);
    this.tuck.hold(z);
    const reach = arm.bend(detour).length + collision.margin;
    const room = this.feelers.room(arm, 0, reach);
    this.leastRoom = room;
    this.cutIn(Math.max(room - collision.margin, Math.min(room, this.nearest(avoid))));
    this.hasStarted = true;
    this.endTick();
    this.endTick();
  }

  advance(shot: Shot, dt: number): void {
    const { avoid, collision, arm, feelers, search, detour, share } = this;
    if (!avoid || !collision || !this.probe.sweep) this.hasStarted = false;
    else if (!this.hasStarted) this.snap(shot);
    if (!avoid || !collision || !this.hasStarted || dt === 0) return;
    feelers.sweeps = 0;
    this.steering.advance(shot, dt);
    this.findCentre(shot, avoid.feelerTime + avoid.glimpse, dt);
    this.before.set(detour.x, detour.y, share.value);
    this.turnTowards(search.best, dt);
    if (arm.bend(detour).length < NO_LENGTH) return this.cutIn(0);

    const reach = round(arm.length + collision.margin);
    const room = feelers.room(arm, 0, reach);
    const ahead = this.feelAhead(avoid, room, reach);
    if ((ahead < reach && !this.isBrief) || search.best.length() > 0)
      search.run(avoid, SWEEP_BUDGET - WHEN_BLOCKED);
    arm.bend(detour);
    this.easeLength(avoid, collision.margin, room, this.isBrief ? reach : ahead, dt);
    this.keepOutOfWalls(avoid, room, dt);
  }

  /** After a cut the camera may be anywhere, so it starts afresh. */
  jump(shot: Shot, isCut: boolean): void {
    if (!isCut || !this.hasStarted) return;
    const { arm, detour, share } = this;
    this.findCentre(shot, 0, 0);
    const length = arm.bend(detour).length * share.value;
    if (this.feelers.room(arm, 0, length) < round(length)) this.snap(shot);
    else this.body.moveTo(this.point.addScaled(arm.centre, arm.direction, length), 0);
  }

  retune(shot: Shot): void {
    this.advance(shot, 0);
  }

  stop(): void {
    this.feelers.stop();
  }

  moveBy(move: Vec3): void {
    this.body.moveBy(move);
  }

  endTick(): void {
    this.detours.push(this.detour);
    this.shares.push(this.share.value);
    this.pushes.push(this.push);
  }

  /** A frame goes from the latest tick's place as far as it can, so it is never in a wall. */
  show(frame: Shot, blend: number): void {
    const { avoid, arm, centre, turn, feelers } = this;
    const { pose } = frame;
    pose.fade = pose.swing = 0;
    if (!avoid) return;
    const { position, rotation } = pose;
    centre.set(frame.target.x, frame.target.y + feelers.centreHeight, frame.target.z);
    if (this.hasStarted) {
      const detour = this.detours.at(this.trial, blend);
      arm.set(this.point.add(centre, this.pushes.at(this.point, blend)), position, frame.boom);
      position.addScaled(
        arm.centre,
        arm.bend(detour).direction,
        arm.length * this.shares.at(blend),
      );
      const wall = this.probe.towards(this.body.position, position, feelers.radius * FRAME_RADIUS);
      if (wall) position.copy(wall.centre);
      rotation.multiply(turn.setYawPitch(detour.x, 0), rotation);
      rotation.multiply(rotation, turn.setYawPitch(0, -arm.rise));
      pose.swing = detour.x;
    }
    const distance = this.line.subtract(position, centre).length();
    if (distance < avoid.fadeDistance)
      pose.fade = round(Math.min(1, 2 - (2 * distance) / avoid.fadeDistance));
  }

  /** Metres. It is squeezed along a wall before it comes any nearer. */
  private nearest({ leastDistance }: AvoidSettings): number {
    return Math.min(leastDistance * NEAREST_SHARE, this.arm.length);
  }

  /** Sets the arm, and has the feelers find the target's path for `time` seconds. */
  private findCentre({ target, targetVelocity, boom, pose }: Shot, time: number, dt: number): void {
    const { centre, point, feelers } = this;
    point.copy(centre.set(target.x, target.y + feelers.centreHeight, target.z));
    feelers.predict(centre, targetVelocity, time, dt);
    this.push.subtract(centre, point);
    this.arm.set(centre, point.add(pose.followed, boom.offset), boom);
  }

  private turnTowards(goal: Vec3, dt: number): void {
    const { swing, rise, tuck, steering } = this;
    const isGoingBack = goal.length() === 0 && !this.isBlocked;
    const step = (isGoingBack ? this.easeOut : this.turnAway).stepOf(dt);
    const most = (MOST_ACCELERATION * dt) / Math.max(NO_LENGTH, this.share.value * this.arm.length);
    if (steering.holdsYaw) swing.rate = 0;
    else swing.approach(goal.x, step, most, dt);
    if (steering.holdsPitch) rise.rate = 0;
    else rise.approach(goal.y, step, most, dt);
    tuck.approach(goal.z, (goal.z > 0 ? this.pullIn : this.easeOut).stepOf(dt), Infinity, dt);
    this.detour.set(swing.value, rise.value, tuck.value);
  }

  /** The least room from now, when there is `room`, to the feelers' time. Sets `isBrief`. */
  private feelAhead(avoid: AvoidSettings, room: number, reach: number): number {
    const { arm, feelers, detour, trial } = this;
    const { turning } = this.steering;
    const { best } = this.search;
    const distance = this.share.value * arm.length;
    let least = room;
    /** When the way to the camera is first blocked, or below 0 if it never is. */
    let blockedAt = room < distance ? 0 : -1;
    const isTurning = turning.length() + trial.subtract(best, detour).length() > NO_TURN;
    if (avoid.feelerTime > 0 && (feelers.isMoving || isTurning)) {
      for (const part of FEELERS) {
        const time = part * avoid.feelerTime;
        trial.lerp(detour, best, Math.min(1, (TURN_LEAD * time) / avoid.turnTime));
        trial.addScaled(trial, turning, Math.min(time, (part * MOST_LOOK_LEAD) / turning.length()));
        const found = feelers.room(arm.bend(trial), time, reach);
        if (blockedAt < 0 && found < distance) blockedAt = time;
        least = Math.min(least, found);
      }
    }
    const mayPass =
      blockedAt >= 0 &&
      feelers.isMoving &&
      this.hiddenTime <= avoid.glimpse &&
      least < distance - IN_THE_WAY;
    const later = blockedAt + avoid.glimpse + feelers.passingTime;
    this.isBrief = mayPass && feelers.room(arm.bend(detour), later, reach) >= distance;
    return least;
  }

  private easeLength(
    avoid: AvoidSettings,
    margin: number,
    room: number,
    ahead: number,
    dt: number,
  ): void {
    const { share } = this;
    const { length } = this.arm;
    // A feeler passes a doorway before the camera does, so what it found is remembered for a while.
    this.leastRoomTime =
      ahead <= this.leastRoom ? MEMORY * avoid.feelerTime : this.leastRoomTime - dt;
    if (ahead <= this.leastRoom || this.leastRoomTime <= 0) this.leastRoom = ahead;

    const distance = share.value * length;
    let wanted = Math.max(
      this.leastRoom - margin,
      Math.min(avoid.leastDistance * FELT_SHARE, room - SLACK),
    );
    // From behind a wall, coming in would only take it into that wall.
    if (this.isBlocked && room < distance) wanted = Math.max(wanted, distance);
    const isClear = ahead >= length + margin - SLACK && this.leastRoomTime <= 0;
    const goal = isClear && !this.isBlocked ? 1 : Math.min(1, wanted / length);
    const step = (goal < share.value ? this.pullIn : this.easeOut).stepOf(dt);
    share.approach(goal, step, (MOST_ACCELERATION * dt) / length, dt);

    const nearest = this.nearest(avoid);
    const fastest = Math.sqrt(2 * BRAKING * Math.max(0, distance - nearest));
    if (share.rate * length < -fastest)
      share.movedTo((distance - fastest * dt) / length, distance / length, dt);
    const floor = Math.min(nearest, room, distance + BACKING_OFF * dt) / length;
    share.value = round(Math.max(share.value, floor));
  }

  /** The springs have had their say. Where they lead into a wall or behind one, this steps in. */
  private keepOutOfWalls(avoid: AvoidSettings, room: number, dt: number): void {
    const { arm, body, share, point, steering, before } = this;
    const { length } = arm;
    const nearest = this.nearest(avoid);
    const excess = share.value * length - room;
    const mayTurn = !steering.holdsYaw && !steering.holdsPitch;
    const wasBlocked = this.isBlocked;
    this.isBlocked = excess > PUSHED_IN * dt || (excess > 0 && room < nearest && mayTurn);
    if (!this.isBlocked) {
      if (excess > 0) share.movedTo(room / length, Math.max(before.z, room / length), dt);
      this.hiddenTime = 0;
      body.lastSeen.copy(arm.centre);
      return body.moveTo(point.addScaled(arm.centre, arm.direction, share.value * length), dt);
    }

    point.addScaled(arm.centre, arm.direction, share.value * length);
    const spare = before.z * length - nearest - CHASE_MARGIN;
    const chases = mayTurn && avoid.maxSwing > 0 && wasBlocked && !this.isBrief && spare > 0;
    if (chases) body.chase(point, arm.centre, spare, dt);
    const slides = body.slide(point, this.feelers.radius, arm.centre, nearest, dt);
    this.feelers.sweeps += slides ? 2 : 1;
    if (this.probe.startedInside) return this.cutIn(room);
    if (slides || chases) {
      if (!mayTurn) return this.cutIn(room);
      const { x, y, z } = arm.detourAlong(
        this.trial.copy(this.detour),
        this.line.subtract(point, arm.centre),
      );
      const swing = clamp(before.x + clamp(x - before.x, FASTEST_SWING * dt), avoid.maxSwing);
      this.swing.movedTo(swing, before.x, dt);
      this.rise.movedTo(y, before.y, dt);
      share.movedTo(this.line.length() / length, before.z, dt);
      arm.bend(this.detour.set(swing, y, z));
    }
    body.moveTo(point, dt);
    const distance = round(share.value * length);
    const sight = this.feelers.sweep(arm.centre, arm.direction, distance, 0);
    this.hiddenTime = Math.max(0, this.hiddenTime + (sight < distance ? dt : -dt));
    if (this.hiddenTime > avoid.patience) this.cutIn(this.feelers.room(arm, 0, distance));
  }

  /** Puts the camera `distance` along the arm at once. */
  private cutIn(distance: number, dt = 0): void {
    const { arm, share, body } = this;
    share.hold(distance < arm.length ? round(distance / arm.length) : 1);
    this.isBlocked = false;
    this.hiddenTime = 0;
    body.lastSeen.copy(arm.centre);
    body.moveTo(this.point.addScaled(arm.centre, arm.direction, share.value * arm.length), dt);
  }
}
