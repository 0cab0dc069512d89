import type { SweepCallback } from "../../runtimes/three/camfeel";
import type { RigInput, RigPose } from "../kernel/rig/io";
import { Rig } from "../kernel/rig/rig";
import { Vec3 } from "../kernel/vec3";
import { checkPreset, readSettings } from "./check-preset";
import { Driver } from "./driver";
import { FrameFeed } from "./frame-feed";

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

function usable(dt: number): number {
  return dt > 0 && dt < Infinity ? dt : 0;
}

/** The driver as a game calls it: with whatever numbers the game has, and the target on frames. */
export class CameraRig {
  private readonly rig: Rig;
  private readonly driver: Driver;
  private readonly feed = new FrameFeed();

  constructor(json: unknown) {
    const settings = readSettings(checkPreset(json, "three"));
    this.rig = new Rig(settings);
    this.driver = new Driver(this.rig, settings);
  }

  get sweep(): SweepCallback | null {
    return this.rig.probe.sweep as SweepCallback | null;
  }

  set sweep(callback: SweepCallback | null) {
    this.rig.probe.sweep = callback;
  }

  get tickLength(): number {
    const { hz } = this.driver;
    return hz > 0 ? 1 / hz : 0;
  }

  update(input: RigInput, dt: number): RigPose {
    const { driver, feed } = this;
    if (!isUsable(input)) return this.rig.frame.pose;
    if (driver.hasStarted) driver.runFrame(usable(dt), feed.towards(input, usable(dt)));
    else driver.start(input);
    feed.remember(input);
    return driver.show(input);
  }

  tick(input: RigInput, dt: number): void {
    if (!isUsable(input)) return;
    if (!this.driver.hasStarted) return this.teleport(input);
    this.rig.advance(input, usable(dt));
    this.rig.endTick();
    this.feed.remember(input);
  }

  pose(input: RigInput, blend: number): RigPose {
    if (!isUsable(input)) return this.rig.frame.pose;
    if (!this.driver.hasStarted) this.teleport(input);
    return this.driver.show(input, blend < 1 ? Math.max(0, blend) : 1);
  }

  teleport(input: RigInput): void {
    if (!isUsable(input)) return;
    this.driver.start(input);
    this.feed.remember(input);
  }

  cut(jump: Vec3, keepsVelocity: boolean): void {
    const { driver, rig } = this;
    const { last } = this.feed;
    if (!driver.hasStarted || !Number.isFinite(jump.x + jump.y + jump.z)) return;
    driver.catchUp(last);
    last.position.add(last.position, jump);
    rig.cut(last, keepsVelocity);
    if (driver.hz === 0) rig.endTick();
  }

  shiftOrigin(move: Vec3): void {
    if (!Number.isFinite(move.x + move.y + move.z)) return;
    const { position } = this.feed.last;
    this.rig.shiftOrigin(move);
    position.subtract(position, move);
  }

  /** An infinite side is open. A NaN, or a box that lies wholly at infinity, is ignored. */
  setBounds(min: Vec3, max: Vec3): void {
    const isBox = Math.max(min.x, min.y, min.z, -max.x, -max.y, -max.z) < Infinity;
    if (isBox) this.rig.stages.bounds.set(nearer(min), nearer(max));
  }

  resetBounds(): void {
    this.rig.stages.bounds.reset();
  }

  setPreset(json: unknown): void {
    this.driver.retune(readSettings(checkPreset(json, "three")), this.feed.last);
  }
}
