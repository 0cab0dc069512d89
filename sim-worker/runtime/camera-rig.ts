import type { SweepCallback } from "../../runtimes/three/camfeel";
import { Angle } from "../kernel/angle";
import { StepClock, TICK_TOLERANCE } from "../kernel/clock/step-clock";
import { RigInput, RigPose } from "../kernel/rig/io";
import { Rig } from "../kernel/rig/rig";
import { Vec3 } from "../kernel/vec3";
import { checkPreset } from "./check-preset";
import type { ExportedPreset } from "./exported-preset";
import { readClock, readRig } from "./read-config";

/** A NaN that got into a spring would stay there for good, so such a call is ignored. */
function isUsable({ position, rotation, velocity, lookYaw, lookPitch, aspect }: RigInput): boolean {
  const turn = rotation.x + rotation.y + rotation.z + rotation.w + lookYaw + lookPitch + aspect;
  const speed = velocity ? velocity.x + velocity.y + velocity.z : 0;
  return (position.x + position.y + position.z + turn + speed) * 0 === 0;
}

/** Metres. It stands in for an infinite side of the bounds. */
const FAR = 1e30;

function nearer({ x, y, z }: Vec3): Vec3 {
  return new Vec3()
    .set(x, y, z)
    .clamp(new Vec3().set(-FAR, -FAR, -FAR), new Vec3().set(FAR, FAR, FAR));
}

/** All that moves the rig, in a form that can be compared. */
function settingsOf(preset: ExportedPreset): string {
  const { timestep, follow, heading, orbit, framing, collision, aim, lens } = preset;
  return JSON.stringify([timestep, follow, heading, orbit, framing, collision, aim, lens]);
}

/** The rig as a game drives it: with the target as each frame has it. */
export class CameraRig {
  private readonly rig: Rig;
  private clock: StepClock;
  private readonly out = new RigPose();
  private settings: string;
  private hasStarted = false;
  /** Whether the last frame's blend came from the clock, and not from the game. */
  private isClocked = false;
  /** The input that was given last, and one between it and the next. */
  private readonly last = new RigInput();
  private readonly lastVelocity = new Vec3();
  private readonly between = new RigInput();
  private readonly share = { blend: 0.5 };
  private readonly lookTurn = new Angle();
  /** Seconds of the coming tick that an event has already run. */
  private spent = 0;

  constructor(json: unknown) {
    const preset = checkPreset(json, "three");
    this.rig = new Rig(readRig(preset));
    this.clock = new StepClock(readClock(preset));
    this.settings = settingsOf(preset);
  }

  get sweep(): SweepCallback | null {
    return this.rig.collision.sweep as SweepCallback | null;
  }

  set sweep(callback: SweepCallback | null) {
    this.rig.collision.sweep = callback;
  }

  get tickLength(): number {
    const { hz } = this.clock.config;
    return hz > 0 ? 1 / hz : 0;
  }

  update(input: RigInput, dt: number): RigPose {
    const { clock, rig } = this;
    if (!isUsable(input)) return this.out;
    if (this.hasStarted) {
      clock.frameDt = dt > 0 && dt < Infinity ? dt : 0;
      this.runTicks(input);
      this.remember(input);
    } else this.teleport(input);
    this.isClocked = true;
    rig.shown.blend = clock.blend;
    rig.writePose(this.out, input);
    return this.out;
  }

  tick(input: RigInput, dt: number): void {
    if (!isUsable(input)) return;
    if (!this.hasStarted) return this.teleport(input);
    this.rig.step.dt = dt > 0 && dt < Infinity ? dt : 0;
    this.rig.advance(input);
    this.rig.endTick();
    this.remember(input);
  }

  pose(input: RigInput, blend: number): RigPose {
    if (!isUsable(input)) return this.out;
    if (!this.hasStarted) this.teleport(input);
    this.isClocked = false;
    this.rig.shown.blend = blend < 1 ? Math.max(0, blend) : 1;
    this.rig.writePose(this.out, input);
    return this.out;
  }

  teleport(input: RigInput): void {
    if (!isUsable(input)) return;
    this.rig.teleport(input);
    this.remember(input);
    this.spent = this.clock.accumulator * this.tickLength;
    this.hasStarted = true;
  }

  cut(jump: Vec3, keepsVelocity: boolean): void {
    if (!this.hasStarted || !Number.isFinite(jump.x + jump.y + jump.z)) return;
    this.catchUp();
    this.last.position.add(this.last.position, jump);
    this.rig.cut(this.last, keepsVelocity);
    if (this.tickLength === 0) this.rig.endTick();
  }

  shiftOrigin(move: Vec3): void {
    if (!Number.isFinite(move.x + move.y + move.z)) return;
    this.rig.shiftOrigin(move);
    this.last.position.subtract(this.last.position, move);
  }

  /** An infinite side is open. A NaN, or a box that lies wholly at infinity, is ignored. */
  setBounds(min: Vec3, max: Vec3): void {
    const isBox = Math.max(min.x, min.y, min.z, -max.x, -max.y, -max.z) < Infinity;
    if (isBox) this.rig.bounds.set(nearer(min), nearer(max));
  }

  resetBounds(): void {
    this.rig.bounds.reset();
  }

  setPreset(json: unknown): void {
    const preset = checkPreset(json, "three");
    const { rig } = this;
    const config = readClock(preset);
    const settings = settingsOf(preset);
    const from = this.hasStarted && settings !== this.settings ? rig.shownPosition() : null;
    this.settings = settings;
    if (config.hz !== this.clock.config.hz) {
      if (this.catchUp()) rig.endTick();
      this.clock = new StepClock(config);
      this.spent = 0;
    }
    this.clock.config = config;
    const interpolates = config.hz > 0 && config.interpolate;
    if (this.isClocked) rig.shown.blend = interpolates ? this.clock.accumulator : 1;
    rig.configure(readRig(preset), from);
  }

  /** Each tick sees the target where it was at that tick's own time, between two frames. */
  private runTicks(input: RigInput): void {
    const { clock, rig, share } = this;
    const { hz } = clock.config;
    for (let left = clock.advance() - 1; left >= 0; left--) {
      const ticksAgo = clock.accumulator + left;
      const isNow = hz === 0 || ticksAgo <= TICK_TOLERANCE;
      if (!isNow) share.blend = Math.max(0, 1 - ticksAgo / hz / clock.frameDt);
      rig.step.dt = hz === 0 ? clock.stepDt : Math.max(0, clock.stepDt - this.spent);
      this.spent = 0;
      rig.advance(isNow ? input : this.blendTowards(input));
      rig.endTick();
    }
  }

  private blendTowards(input: RigInput): RigInput {
    const { last, between, share, lookTurn } = this;
    between.position.blend(last.position, input.position, share);
    between.rotation.slerp(last.rotation, input.rotation, share);
    between.velocity = input.velocity;
    between.grounded = last.grounded;
    lookTurn.radians = input.lookYaw - last.lookYaw;
    between.lookYaw = last.lookYaw + lookTurn.shorten().radians * share.blend;
    between.lookPitch = last.lookPitch + (input.lookPitch - last.lookPitch) * share.blend;
    between.aspect = input.aspect;
    return between;
  }

  /** Runs the coming tick as far as the last frame. Returns whether there was any of it to run. */
  private catchUp(): boolean {
    const due = this.clock.accumulator * this.tickLength - this.spent;
    if (!this.hasStarted || due <= TICK_TOLERANCE) return false;
    this.rig.step.dt = due;
    this.rig.advance(this.last);
    this.spent += due;
    return true;
  }

  private remember(input: RigInput): void {
    const { last } = this;
    last.position.copy(input.position);
    last.rotation.copy(input.rotation);
    last.velocity = input.velocity && this.lastVelocity.copy(input.velocity);
    last.grounded = input.grounded;
    last.lookYaw = input.lookYaw;
    last.lookPitch = input.lookPitch;
    last.aspect = input.aspect;
  }
}
