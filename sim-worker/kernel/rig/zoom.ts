import { holdsFractions } from "../fractions";
import { round } from "../round";
import type { LensConfig } from "./config";
import { Lens } from "./io";
import { Ease, type Step } from "./step";

/** Radians: the widest that a perspective lens can be. */
const WIDEST = (179 * Math.PI) / 180;

/** The lens stage: a field of view that widens with the target's speed. */
export class Zoom {
  readonly lens = new Lens();
  /** The eased share of full speed. */
  private haste = 0;
  private ease = new Ease(0);
  private config: LensConfig = { fov: 1, widenBy: 0, fullSpeed: 1, widenTime: 0, height: 0 };

  configure(config: LensConfig): void {
    this.config = config;
    this.ease = new Ease(config.widenTime);
    this.lens.height = round(config.height);
    this.widen();
  }

  snap(): void {
    this.haste = 0;
    this.widen();
  }

  advance(step: Step): void {
    if (this.config.widenBy === 0) return;
    const { x, y, z } = step.velocity;
    const wanted = Math.min(1, round(Math.sqrt(x * x + y * y + z * z) / this.config.fullSpeed));
    this.haste = round(
      this.haste + round(round(wanted - this.haste) * this.ease.prepare(step).share),
    );
    this.widen();
  }

  private widen(): void {
    const { fov, widenBy } = this.config;
    this.lens.fov = round(Math.min(WIDEST, fov + round(widenBy * this.haste)));
  }
}
holdsFractions(new Zoom());
