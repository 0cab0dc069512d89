import type { ClockConfig } from "../rig/config";

/** Ticks. A frame that falls this little short of one still runs it, as 1/60 + 1/60 + … must. */
export const TICK_TOLERANCE = 1e-9;

/** Turns frames into steps: the frame clamp, then an accumulator or one step a frame. */
export class StepClock {
  /** Seconds in the frame. Set it before `advance`. */
  frameDt = 0;
  /** Seconds in each step of the latest frame. */
  stepDt = 0;
  /** How far the latest frame is from the previous tick to the last one, 0 to 1. */
  blend = 1;
  /** Seconds that the clamp cut from the latest frame. */
  clamped = 0;
  /** Ticks by which the latest frame is past the last tick. */
  accumulator = 0;

  constructor(public config: ClockConfig) {}

  /** How many steps the frame runs. */
  advance(): number {
    const { frameDt } = this;
    const { hz, maxFrameDt, interpolate } = this.config;
    const dt = Math.min(frameDt, maxFrameDt);
    this.clamped = frameDt - dt;
    if (hz === 0) {
      this.stepDt = dt;
      return 1;
    }
    this.stepDt = 1 / hz;
    this.accumulator += dt * hz;
    const ticks = Math.floor(this.accumulator + TICK_TOLERANCE);
    this.accumulator -= ticks;
    if (interpolate) this.blend = this.accumulator > TICK_TOLERANCE ? this.accumulator : 0;
    else this.blend = 1;
    return ticks;
  }
}
