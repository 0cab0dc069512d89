import { holdsFractions } from "../fractions";
import { Vec3 } from "../vec3";
import { NO_LENGTH } from "./boom";
import type { RigPose } from "./io";

/** Radians a second. It is the default camera's, so a jump is within 2% of gone in 0.73 s. */
const OMEGA = 8;

/** Seconds after which a jump of a kilometre has less than a micrometre left. */
const DURATION = 3.25;

/**
 * Hides a jump of the rig: the camera is shown where it was, and a critical spring takes the
 * difference away. It is a closed form in the rig's time, so it has no steps.
 */
export class Glide {
  /** The rig's time at which nothing is left to hide. */
  end = 0;
  /** Whether it set off in sight of the pivot, and so must stay there. */
  avoidsWalls = false;
  private start = 0;
  /** After t seconds the difference is (gap + drive·ωt)·e^(−ωt). */
  private readonly gap = new Vec3();
  private readonly drive = new Vec3();
  private readonly left = new Vec3();

  stop(): void {
    this.end = 0;
    this.gap.set(0, 0, 0);
    this.drive.set(0, 0, 0);
  }

  /** `back` runs from where the rig now is to where it was. A glide in progress keeps its speed. */
  hide(back: Vec3, time: number): void {
    if (back.length() < NO_LENGTH) return;
    const { gap, drive } = this;
    const decay = this.decayTo(time);
    gap.add(this.left, back);
    drive.addScaled(back, drive, decay);
    this.start = time;
    this.end = time + DURATION;
  }

  addTo({ position, followed, velocity }: RigPose, time: number): void {
    const { left } = this;
    const decay = this.decayTo(time);
    position.add(position, left);
    followed.add(followed, left);
    velocity.addScaled(velocity, this.drive, OMEGA * decay).addScaled(velocity, left, -OMEGA);
  }

  /** Returns e^(−ωt), and leaves the difference in `left`. */
  private decayTo(time: number): number {
    const phase = OMEGA * Math.max(0, time - this.start);
    const decay = Math.exp(-phase);
    this.left.addScaled(this.gap, this.drive, phase).scale(this.left, decay);
    return decay;
  }
}
holdsFractions(new Glide());
