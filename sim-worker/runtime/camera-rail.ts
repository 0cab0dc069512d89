import { Quat } from "../kernel/quat";
import { ease } from "../kernel/rail/easing";
import { Segment } from "../kernel/rail/segment";
import { carryUp, Frame, twistBetween } from "../kernel/rail/up-vectors";
import { RigPose } from "../kernel/rig/io";
import { lastAtOrBefore } from "../kernel/search";
import { Vec3 } from "../kernel/vec3";
import { viewHeightOf } from "../kernel/rig/lens";
import { checkPreset, readSettings } from "./check-preset";
import type { ExportedRail } from "./exported-preset";
import { RADIANS_PER_DEGREE } from "./rules";

/** The sine of an angle from vertical below which a direction has no heading. */
const NO_HEADING = 1e-6;

/** The stretch between two ascending `marks` that holds `at`, and the part of it that is gone. */
function stretchAt(marks: number[], at: number): { from: number; share: number } {
  const from = Math.max(0, Math.min(marks.length - 2, lastAtOrBefore(marks, at)));
  const share = (at - marks[from]) / (marks[from + 1] - marks[from]);
  return { from, share: share > 0 ? Math.min(1, share) : 0 };
}

function segmentsOf({ positions, inHandles, outHandles, closed }: ExportedRail): Segment[] {
  const count = positions.length / 3;
  return Array.from({ length: closed ? count : count - 1 }, (_, index) => {
    const segment = new Segment();
    for (const axis of [0, 1, 2]) {
      const [from, to] = [3 * index + axis, 3 * ((index + 1) % count) + axis];
      const chord = positions[to] - positions[from];
      segment.setAxis(axis, positions[from], chord, 3 * outHandles[from], -3 * inHandles[to]);
    }
    return segment;
  });
}

/** A camera on an exported rail. It reads the tables that the workbench built, and builds none. */
export class CameraRail {
  readonly length: number;
  readonly duration: number;

  private readonly rail: ExportedRail;
  private readonly segments: Segment[];
  private readonly looks: Quat[];
  /** From the target to the spot that is looked at. */
  private readonly aimOffset: Vec3;
  private readonly origin = new Vec3();
  private readonly out = new RigPose();
  /** Set by `locate`. */
  private segment = 0;
  private u = 0;
  /** The last good ones, kept for where the line of sight is vertical or has no length. */
  private yaw = 0;
  private pitch = 0;
  private readonly sight = new Vec3();
  private readonly levelUp = new Vec3();
  private readonly sample = new Frame();
  private readonly here = new Frame();

  constructor(json: unknown) {
    const preset = checkPreset(json, "three");
    const rail = (this.rail = preset.rail);
    if (!rail?.enabled) throw new Error("This preset has no rail.");
    this.length = rail.length;
    this.duration = rail.duration;
    this.segments = segmentsOf(rail);
    this.looks = rail.lookStations.map((_, key) => {
      const [x, y, z, w] = rail.lookRotations.slice(4 * key, 4 * key + 4);
      return new Quat().set(x, y, z, w);
    });
    this.aimOffset = new Vec3().setTriple(preset.framing.aimOffset);
    const { lens } = readSettings(preset);
    Object.assign(this.out.lens, { fov: lens.fov, height: viewHeightOf(lens) });
  }

  shiftOrigin(move: Vec3): void {
    if (Number.isFinite(move.x + move.y + move.z)) this.origin.add(this.origin, move);
  }

  poseAt(time: number, target: Vec3): RigPose {
    const { rail, out, segments } = this;
    let share = time / rail.duration || 0;
    if (rail.closed && share > 1) share -= Math.floor(share);
    const isMoving = share >= 0 && share <= 1;
    share = share > 0 ? Math.min(1, share) : 0;
    const progress = ease(rail.easing, share);
    const pace = isMoving ? ease(rail.easing, share, 1) / rail.duration : 0;

    this.locate(progress);
    const segment = segments[this.segment];
    segment.point(out.position, this.u).subtract(out.position, this.origin);
    out.followed.copy(out.position);
    if (rail.timing === "distance")
      segment.tangent(out.velocity, this.u).scale(out.velocity, pace * rail.length);
    else segment.derivative(out.velocity, this.u).scale(out.velocity, pace * segments.length);

    if (this.looks.length > 0) {
      const { from: key, share: gone } = stretchAt(rail.lookStations, progress);
      out.rotation.slerp(this.looks[key], this.looks[key + 1], gone);
    } else this.lookAlongSight(target);
    out.rotation.roll(
      this.rollAt(progress) + (rail.ups.parameters.length > 0 ? this.untwist() : 0),
    );
    return out;
  }

  private locate(progress: number): void {
    const { table, timing, length } = this.rail;
    if (timing === "parameter") {
      const parameter = progress * this.segments.length;
      this.segment = Math.min(this.segments.length - 1, Math.floor(parameter));
      this.u = Math.min(1, parameter - this.segment);
      return;
    }
    const { from: cell, share } = stretchAt(table.distances, progress * length);
    let u = 0;
    for (let power = 5; power >= 0; power--) u = u * share + table.coefficients[6 * cell + power];
    this.segment = table.segments[cell];
    this.u = progress >= 1 ? 1 : Math.min(1, u);
  }

  private lookAlongSight(target: Vec3): void {
    const { sight, rail, out } = this;
    if (rail.orientation !== "target") this.segments[this.segment].tangent(sight, this.u);
    else if (rail.hasLookAt)
      sight.setTriple(rail.lookAt).subtract(sight, this.origin).subtract(sight, out.position);
    else sight.add(target, this.aimOffset).subtract(sight, out.position);
    if (sight.isFinite() && sight.normalize() > 0) {
      const level = Math.sqrt(sight.x * sight.x + sight.z * sight.z);
      if (level > NO_HEADING) this.yaw = Math.atan2(-sight.x, -sight.z);
      this.pitch = Math.atan2(sight.y, level);
    }
    out.rotation.setYawPitch(this.yaw, this.pitch);
  }

  /** Radians, on a cubic between the points' own rolls. */
  private rollAt(progress: number): number {
    const { stations, rolls, rollSlopes } = this.rail;
    const { from, share } = stretchAt(stations, progress);
    const width = stations[from + 1] - stations[from];
    const rise = rolls[from + 1] - rolls[from];
    const bulge =
      (rollSlopes[from] * width - rise) * (1 - share) -
      (rollSlopes[from + 1] * width - rise) * share;
    return (rolls[from] + share * (rise + (1 - share) * bulge)) * RADIANS_PER_DEGREE;
  }

  /** Radians of roll from a level horizon to the up vector that never twists about the path. */
  private untwist(): number {
    const { sample, here, levelUp, u } = this;
    const { parameters, distances, vectors, twist } = this.rail.ups;
    const segment = this.segments[this.segment];
    // Just short of the end, so that a segment's end is not read from the next one's start.
    const at = Math.max(0, lastAtOrBefore(parameters, this.segment + Math.min(u, 1 - 1e-9)));
    segment.point(sample.point, parameters[at] - this.segment);
    segment.tangent(sample.tangent, parameters[at] - this.segment);
    sample.up.set(vectors[3 * at], vectors[3 * at + 1], vectors[3 * at + 2]);
    segment.point(here.point, u);
    segment.tangent(here.tangent, u);
    const distance = distances[at] + carryUp(sample, here);
    this.out.rotation.rotate(levelUp, levelUp.set(0, 1, 0));
    return (
      (twist * RADIANS_PER_DEGREE * distance) / this.length +
      twistBetween(levelUp, here.up, this.sight)
    );
  }
}
