import { Quat } from "../quat";
import type { RigPose } from "../rig/io";
import { Vec3 } from "../vec3";
import type { Journey } from "./journey";
import { RotationKeys, SmoothKeys, type RotationKey } from "./keys";
import { twistBetween, UpVectors } from "./up-vectors";

export interface OrientationConfig {
  /**
   * `level`: along the path, with a level horizon. `minimal`: along the path, never twisting.
   * `target`: at a point. `keyed`: slerped between the points' own looks.
   */
  mode: "level" | "minimal" | "target" | "keyed";
  /** For each of the shape's points, in radians. Roll is clockwise. */
  points: readonly { roll: number; look?: { yaw: number; pitch: number } }[];
}

/** The sine of an angle from vertical below which a direction has no heading. */
const NO_HEADING = 1e-6;

/** A camera on a rail. */
export class Rider {
  readonly rolls: SmoothKeys | null;
  readonly looks: RotationKeys | null;
  readonly ups: UpVectors | null;
  /** The last good ones, kept for where the line of sight is vertical or has no length. */
  private yaw = 0;
  private pitch = 0;
  private readonly sight = new Vec3();
  private readonly levelUp = new Vec3();
  private readonly up = new Vec3();

  constructor(
    readonly journey: Journey,
    private readonly config: OrientationConfig,
  ) {
    const { table, stations } = journey;
    const { knots, closed } = table.curve;
    const rolls = Array.from(
      stations,
      (_, at) => config.points[knots[at % knots.length].point].roll,
    );
    const looks = knots.flatMap(({ point }, at): RotationKey | [] => {
      const { look } = config.points[point];
      return look
        ? { station: stations[at], rotation: new Quat().setYawPitch(look.yaw, look.pitch) }
        : [];
    });
    this.rolls = rolls.some((roll) => roll !== 0) ? new SmoothKeys(stations, rolls, closed) : null;
    this.looks =
      config.mode === "keyed" && looks.length > 0 ? new RotationKeys(looks, closed) : null;
    this.ups = config.mode === "minimal" ? new UpVectors(table) : null;
  }

  /** Everything in the pose but its lens. `target` matters only in the mode of that name. */
  writePose(out: RigPose, time: number, target: Vec3): void {
    const { journey, sight } = this;
    const { place, progress } = journey.seek(time);
    journey.position(out.position);
    journey.velocity(out.velocity);
    out.followed.copy(out.position);

    let roll = this.rolls?.at(progress) ?? 0;
    if (this.looks) this.looks.at(out.rotation, progress);
    else {
      if (this.config.mode === "target") sight.subtract(target, out.position);
      else journey.table.curve.segments[place.segment].tangent(sight, place.u);
      this.lookAlongSight(out.rotation);
    }
    if (this.ups) {
      roll += this.ups.at(this.up, place);
      out.rotation.rotate(this.levelUp, this.levelUp.set(0, 1, 0));
      roll += twistBetween(this.levelUp, this.up, sight);
    }
    if (roll !== 0) out.rotation.roll(roll);
  }

  private lookAlongSight(out: Quat): void {
    const { sight } = this;
    if (sight.normalize() > 0) {
      const level = Math.sqrt(sight.x * sight.x + sight.z * sight.z);
      if (level > NO_HEADING) this.yaw = Math.atan2(-sight.x, -sight.z);
      this.pitch = Math.atan2(sight.y, level);
    }
    out.setYawPitch(this.yaw, this.pitch);
  }
}
