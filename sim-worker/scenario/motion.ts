import { Quat } from "../kernel/quat";
import type { RigInput } from "../kernel/rig/io";

/** Seconds. Times this close are the same instant, so that a tick at 30/60 meets a key at 0.5. */
export const TIME_TOLERANCE = 1e-9;

/** Times are the game's, which a time scale sets apart from real ones. */
export interface TargetMotion {
  /** The target at `time`. A jump at that very time has happened, unless `before` is set. */
  sample(out: RigInput, time: number, before?: boolean): void;
  /** Ascending times at which the position jumps. */
  jumps: readonly number[];
  /** Ascending times at which the velocity is meant to jump. */
  corners: readonly number[];
}

/** A rotation that is worked out again only when its angles change. */
export class Facing {
  private readonly rotation = new Quat();
  private yaw = 0;
  private pitch = 0;
  private roll = 0;

  write(out: Quat, yaw: number, pitch = 0, roll = 0): void {
    if (yaw !== this.yaw || pitch !== this.pitch || roll !== this.roll) {
      this.rotation.setYawPitch((this.yaw = yaw), (this.pitch = pitch));
      if ((this.roll = roll) !== 0) this.rotation.roll(roll);
    }
    out.copy(this.rotation);
  }
}
