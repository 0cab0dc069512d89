/** What the stages that frame the target on screen share. The screen runs from −1 to 1, with Y up. */
import { round } from "../round";
import { Vec3 } from "../vec3";
import { Ease } from "./easing";
import type { Lens } from "./io";
import type { RigSettings, ScreenSettings } from "./settings";
import { Box, type Shot } from "./shot";

/** Of a target's height. A person's centre is their chest: 1.3 m up, of 1.7. */
export const CENTRE_SHARE = 1.3 / 1.7;

/** Metres from the target's centre. From any nearer a view would whip about, and show its inside. */
export const TOO_CLOSE = 0.6;

/** Metres. Anything nearer to the lens, or behind it, is placed on screen as if it were this far. */
export const LEAST_DEPTH = 0.01;

/** Seconds in which the target may close all but 2% of its gap to a limit. */
const APPROACH_TIME = 0.5;

/** Metres. It stands for no limit on depth. */
const FAR = 1e30;

/** Metres from the middle of the view to its top edge, `depth` metres ahead. */
export function halfHeightAt({ fov, height }: Lens, depth: number): number {
  return height > 0 ? height / 2 : depth * Math.tan(fov / 2);
}

/** From a point in the camera's own axes to its place: x and y on the screen, and its depth as z. */
export function project(out: Vec3, { x, y, z }: Vec3, { aspect, pose: { lens } }: Shot): Vec3 {
  const half = halfHeightAt(lens, Math.max(-z, LEAST_DEPTH));
  return out.set(x / (half * aspect), y / half, -z);
}

/** The places within `size` of the rest position. */
export function boxAround({ position }: ScreenSettings, size: readonly number[]): Box {
  const box = new Box();
  box.min.set(position[0] - size[0], position[1] - size[1], -FAR);
  box.max.set(position[0] + size[0], position[1] + size[1], FAR);
  return box;
}

export function turnsToFrame({ framing, lens }: RigSettings): boolean {
  return framing.screen?.mode === "turn" && lens.projection === "perspective";
}

/** The hard limits. The target may only near one ever more slowly, so it meets it with no kink. */
export class ScreenLimits {
  hard = new Box();
  /** The target's place after the latest step. */
  readonly last = new Vec3();
  /** Seconds by which frames show the ticks late, while they show the target on time. */
  private delay = 0;
  private readonly approach = new Ease(APPROACH_TIME);
  private readonly soft = new Box();

  // Working values, which mean nothing between calls.
  private readonly place = new Vec3();
  private readonly lead = new Vec3();

  configure(screen: ScreenSettings, { timestep }: RigSettings): void {
    this.hard = boxAround(screen, screen.limits);
    this.delay = timestep.mode === "fixed" ? round(1 / timestep.hz) : 0;
  }

  /** Where the target may be after a step of `dt`. It is `seen` with `velocity`, in the camera's axes. */
  after(dt: number, seen: Vec3, velocity: Vec3, shot: Shot): Box {
    const { hard, soft, last, lead } = this;
    if (dt === 0) return hard;
    project(lead, lead.addScaled(seen, velocity, this.delay), shot);
    lead.subtract(lead, project(this.place, seen, shot));
    const share = this.approach.shareIn(dt);
    soft.min.lerp(last, soft.min.subtract(hard.min, lead), share);
    soft.max.lerp(last, soft.max.subtract(hard.max, lead), share);
    return soft;
  }
}
