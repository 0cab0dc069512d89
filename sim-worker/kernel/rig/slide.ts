import { Vec3 } from "../vec3";

/** A gap that closes in a set time, and starts and ends with no jolt. It is a closed form in time. */
export class Slide {
  private start = 0;
  private duration = 0;
  private readonly gap = new Vec3();
  /** The gap's velocity at the start, times the duration. */
  private readonly drive = new Vec3();

  isOver(time: number): boolean {
    return time >= this.start + this.duration;
  }

  end(): void {
    this.duration = 0;
    this.gap.set(0, 0, 0);
    this.drive.set(0, 0, 0);
  }

  /** Adds `more` to what is left at `time`, and closes it all in `duration`. It keeps its speed. */
  restart(time: number, more: Vec3, duration: number): void {
    const { gap, drive } = this;
    const u = this.progressAt(time);
    const left = this.at(new Vec3(), time);
    const scale = u < 1 ? (duration / this.duration) * (1 - u) * (1 - u) : 0;
    drive.scale(drive, scale * (1 + 2 * u - 15 * u * u)).addScaled(drive, gap, -30 * u * u * scale);
    gap.add(left, more);
    this.start = time;
    this.duration = duration;
  }

  /** What is left of the gap. With no speed at the start, that is 1 − (6u⁵ − 15u⁴ + 10u³) of it. */
  at(out: Vec3, time: number): Vec3 {
    const u = this.progressAt(time);
    const fade = (1 - u) * (1 - u) * (1 - u);
    out.scale(this.gap, fade * (1 + 3 * u + 6 * u * u));
    return out.addScaled(out, this.drive, fade * u * (1 + 3 * u));
  }

  private progressAt(time: number): number {
    return this.duration > 0 ? Math.min(Math.max((time - this.start) / this.duration, 0), 1) : 1;
  }
}
