import type { Quat } from "../quat";
import type { RigPose } from "../rig/io";
import { Vec3 } from "../vec3";
import type { Journey, Track } from "./journey";
import { rotationAt, valueAt, type RotationKeys, type SmoothKeys } from "./keys";
import { untwist, type UpVectors } from "./up-vectors";

/** How a rider is turned. With none of these, it looks along the path with a level horizon. */
export interface Orientation {
  watchesTarget: boolean;
  /** The points' own looks, which take the place of any other. */
  looks: RotationKeys | null;
  /** Radians, clockwise. */
  rolls: SmoothKeys | null;
  /** For a horizon that never twists about the path. */
  ups: UpVectors | null;
}

/** The sine of an angle from vertical below which a direction has no heading. */
const NO_HEADING = 1e-6;

/** A camera on a rail. Games and the workbench both play this. */
export class Rider {
  /** Where the world's origin has moved to. It is taken off every position. */
  readonly origin = new Vec3();
  /** The last good ones, kept for where the line of sight is vertical or has no length. */
  private yaw = 0;
  private pitch = 0;
  private readonly sight = new Vec3();

  constructor(
    private readonly journey: Journey<Track>,
    readonly orientation: Orientation,
  ) {}

  /** Everything in the pose but its lens. `target` matters only to a rider that watches it. */
  writePose(out: RigPose, time: number, target: Vec3): void {
    const { journey, sight } = this;
    const { watchesTarget, looks, rolls, ups } = this.orientation;
    const { place, progress } = journey.seek(time);
    const segment = journey.table.curve.segments[place.segment];
    journey.position(out.position).subtract(out.position, this.origin);
    journey.velocity(out.velocity);
    out.followed.copy(out.position);

    if (looks) rotationAt(out.rotation, looks, progress);
    else {
      if (watchesTarget) sight.subtract(target, out.position);
      else segment.tangent(sight, place.u);
      this.lookAlongSight(out.rotation);
    }
    let roll = rolls ? valueAt(rolls, progress) : 0;
    if (ups) roll += untwist(ups, segment, place, out.rotation, sight);
    if (roll !== 0) out.rotation.roll(roll);
  }

  private lookAlongSight(out: Quat): void {
    const { sight } = this;
    if (sight.isFinite() && sight.normalize() > 0) {
      const level = Math.sqrt(sight.x * sight.x + sight.z * sight.z);
      if (level > NO_HEADING) this.yaw = Math.atan2(-sight.x, -sight.z);
      this.pitch = Math.atan2(sight.y, level);
    }
    out.setYawPitch(this.yaw, this.pitch);
  }
}
