import { round } from "../round";
import { AXES, Vec3 } from "../vec3";
import { Ease } from "./easing";
import { halfHeightAt, type Composition } from "./screen";
import type { RigSettings } from "./settings";
import { Box, NO_LENGTH, type Shot } from "./shot";

/** Seconds in which the target may always close all but 2% of its gap to a limit. */
const APPROACH_TIME = 0.5;

/** Seconds. Once the limits let go, the camera coasts at most as far as its speed takes it in this. */
const LONGEST_COAST = 0.125;

/** Metres or radians. A smaller push is only rounding. */
const NO_PUSH = 1e-12;

/**
 * Slows the target between the dead zone and a hard limit, so that it meets the limit with no kink.
 * When the target stops, the camera coasts to a stop too, and no further than its goal.
 */
export class ScreenBrake {
  /** The velocity that the limits have given the camera, on top of its spring's. */
  readonly carried = new Vec3();
  private coastTime = LONGEST_COAST;
  /** Seconds by which frames show the ticks late, while they show the target on time. */
  private delay = 0;
  private readonly approach = new Ease(APPROACH_TIME);
  /** The target's place after the latest step. */
  private readonly last = new Vec3();
  /** How fast that place changes because the target moves, and because the camera does. */
  private readonly drift = new Vec3();
  private readonly pan = new Vec3();
  /** How fast the limits moved the camera on the latest step. */
  private lastPush = 0;

  // Working values, which mean nothing between calls.
  private readonly box = new Box();
  private readonly from = new Vec3();

  configure({ timestep }: RigSettings): void {
    this.delay = timestep.mode === "fixed" ? round(1 / timestep.hz) : 0;
  }

  stop(): void {
    this.carried.set(0, 0, 0);
    this.pan.set(0, 0, 0);
    this.lastPush = 0;
  }

  /** Where the target may be after a step of `dt`. Its `velocity` is in the camera's axes. */
  allow({ deadZone, limits }: Composition, velocity: Vec3, shot: Shot, dt: number): Box {
    const { box, drift, pan } = this;
    if (dt === 0) return box.copy(limits);
    const { lens } = shot.pose;
    const from = this.from.copy(this.last).clamp(limits.min, limits.max);
    const half = halfHeightAt(lens, from.z);
    const looming = lens.height > 0 ? 0 : (velocity.z * Math.tan(lens.fov / 2)) / half;
    const across = velocity.x / (half * shot.aspect) + from.x * looming;
    drift.set(across, velocity.y / half + from.y * looming, -velocity.z);
    const share = this.approach.shareIn(dt);
    for (const axis of AXES) {
      const lead = drift[axis] * this.delay;
      const coast = (drift[axis] + pan[axis]) * dt;
      const at = from[axis];
      box.max[axis] = reach(at, deadZone.max[axis], limits.max[axis], lead, coast, share);
      box.min[axis] = -reach(-at, -deadZone.min[axis], -limits.min[axis], -lead, -coast, share);
    }
    return box;
  }

  /** How far the camera coasts in `dt`, on what the limits have given it. */
  coast(out: Vec3, dt: number): Vec3 {
    const { carried, coastTime } = this;
    return out.scale(carried.scale(carried, Math.exp(-dt / coastTime)), dt);
  }

  /**
   * The step has ended with the target at `place`, after a `push` of the camera that leaves it
   * `room` from its goal. `velocity` is its spring's, which this changes.
   */
  settle(place: Vec3, push: Vec3, room: number, velocity: Vec3, dt: number): void {
    const { last, pan, carried, lastPush } = this;
    if (dt > 0)
      pan
        .subtract(place, last)
        .scale(pan, 1 / dt)
        .subtract(pan, this.drift);
    last.copy(place);
    if (dt === 0) return;
    const size = push.length();
    this.lastPush = round(size / dt);
    if (size < NO_PUSH) return;
    // Only a push that lasts gives speed, or a jump of the target would fling the camera past it.
    const given = Math.min(this.lastPush, lastPush);
    const along = velocity.dot(push) / size;
    // The spring gives up what fights the push, and what it gained on a gap that is now closed.
    const spent = along < 0 ? Math.min(-along, given) : (-along * size) / (room + size);
    velocity.addScaled(velocity, push, spent / size);
    carried.addScaled(carried, push, (given - Math.max(0, spent)) / size);
    this.coastTime = round(Math.min(LONGEST_COAST, (room + NO_LENGTH) / carried.length()));
  }
}

/**
 * How far up one axis a step from `at` may go. It may close `share` of the gap to the limit. If it
 * is faster, and would `coast` further, it loses speed in proportion as it closes the gap.
 */
function reach(
  at: number,
  deadZone: number,
  limit: number,
  lead: number,
  coast: number,
  share: number,
): number {
  const gap = Math.max(deadZone, limit - Math.max(0, lead)) - at;
  const braked = gap > 0 && coast > 0 ? coast / (gap + coast) : 0;
  return round(Math.max(deadZone, at + gap * Math.max(share, braked)));
}
