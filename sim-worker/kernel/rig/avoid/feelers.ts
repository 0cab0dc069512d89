import { round } from "../../round";
import { Vec3 } from "../../vec3";
import { Ease } from "../easing";
import type { Probe } from "../probe";
import type { Arm } from "./arm";

/** m/s. A slower target is standing. */
const STANDING = 0.1;

/** A surface whose normal has more height than this is a floor. */
const FLOOR = 0.7;

/** Seconds in which the path follows a change of the target's velocity. */
const SMOOTHING = 0.11;

/** The share of a fall's speed that is taken to go on. What goes up comes down, so a rise does not. */
const FALL_SHARE = 0.8;

/** Metres by which the path keeps further from walls than the camera, so no feeler starts in one. */
const CLEARANCE = 0.07;

/** Works out where the target is going, and how much room the camera will have there. */
export class Feelers {
  /** Of the camera's sphere, and of the target's centre above its feet, in metres. */
  radius = 0;
  centreHeight = 0;
  /** Sweeps made since this was last set to 0. */
  sweeps = 0;

  /** The target's velocity, with its wiggles smoothed out. */
  private readonly velocity = new Vec3();
  private readonly smoothing = new Ease(SMOOTHING);
  /** Its path: a velocity for some seconds, and then another along whatever it runs into. */
  private readonly run = new Vec3();
  private runTime = 0;
  private readonly slide = new Vec3();
  private slideTime = 0;

  // Working values, which mean nothing between calls.
  private readonly origin = new Vec3();
  private readonly end = new Vec3();

  constructor(private readonly probe: Probe) {}

  get isMoving(): boolean {
    return this.runTime + this.slideTime > 0;
  }

  /** Seconds in which the target goes the width of the camera's sphere. */
  get passingTime(): number {
    return (2 * this.radius) / Math.max(this.run.length(), 1);
  }

  stop(): void {
    this.velocity.set(0, 0, 0);
  }

  /** Finds the path for the next `time` seconds. If `centre` is in a wall, it is moved out. */
  predict(centre: Vec3, velocity: Vec3, time: number, dt: number): void {
    const { probe, run, slide, origin, end, radius } = this;
    const { x, y, z } = this.velocity.lerp(this.velocity, velocity, this.smoothing.shareIn(dt));
    const speed = run.set(x, Math.min(0, y * FALL_SHARE), z).length();
    const horizon = speed < STANDING ? 0 : round(time + this.passingTime);
    this.sweeps++;
    const wall = probe.between(centre, end.addScaled(centre, run, horizon), radius + CLEARANCE);
    this.runTime = wall && horizon > 0 ? round(wall.distance / speed) : horizon;
    this.slideTime = 0;
    if (!wall || horizon === 0) return;
    // Its feet land before its centre would.
    if (wall.normal.y > FLOOR && run.y < -STANDING)
      this.runTime = Math.max(0, round(this.runTime + (this.centreHeight - radius) / run.y));
    const slideSpeed = end.copy(slide.copy(run).flatten(wall.normal)).normalize();
    if (slideSpeed < STANDING) return;
    const reach = slideSpeed * (horizon - this.runTime);
    origin.addScaled(centre, run, this.runTime);
    this.slideTime = round(this.sweep(origin, end, reach, radius + CLEARANCE / 2) / slideSpeed);
  }

  /** Metres along `arm`, up to `reach`, that the camera could go from where the target is in `time`. */
  room(arm: Arm, time: number, reach: number): number {
    const origin = this.origin.addScaled(arm.centre, this.run, Math.min(time, this.runTime));
    origin.addScaled(
      origin,
      this.slide,
      Math.min(Math.max(0, time - this.runTime), this.slideTime),
    );
    return this.sweep(origin, arm.direction, reach, this.radius);
  }

  sweep(origin: Vec3, direction: Vec3, reach: number, radius: number): number {
    this.sweeps++;
    return this.probe.along(origin, direction, round(reach), radius)?.distance ?? round(reach);
  }
}
