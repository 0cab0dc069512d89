import { Quat } from "../quat";
import { lastAtOrBefore } from "../search";
import { Vec3 } from "../vec3";
import { Place, type ArcTable } from "./arc-table";

/** Steps in each cell of the arc table. The method's error falls with their fourth power. */
const STEPS_PER_CELL = 2;

/** Metres. Far from the origin a shorter chord is mostly rounding, so the tangent stands in. */
const SHORTEST_CHORD = 1e-4;

/** A mirror whose normal is shorter than this has nothing to correct. */
const NO_MIRROR = 1e-9;

export class Frame {
  readonly point = new Vec3();
  readonly tangent = new Vec3();
  readonly up = new Vec3();
}

const [normal, mirrored] = [new Vec3(), new Vec3()];

function reflect(v: Vec3): void {
  v.addScaled(v, normal, -2 * v.dot(normal));
}

/** Double reflection (Wang, Jüttler, Zheng and Liu, 2008). Returns the chord's length. */
export function carryUp(from: Frame, to: Frame): number {
  const chord = normal.subtract(to.point, from.point).normalize();
  if (chord < SHORTEST_CHORD) normal.copy(from.tangent);
  reflect(to.up.copy(from.up));
  reflect(mirrored.copy(from.tangent));
  if (normal.subtract(to.tangent, mirrored).normalize() > NO_MIRROR) reflect(to.up);
  return chord;
}

/** Radians, clockwise as seen along `tangent`, from `from` to `to`. */
export function twistBetween(from: Vec3, to: Vec3, tangent: Vec3): number {
  return Math.atan2(normal.cross(from, to).dot(tangent), from.dot(to));
}

/** Rotation-minimising frames: an up vector that never twists about the path, level at the start. */
export class UpVectors {
  /** Radians a metre that bring a loop's up vector back to where it began. */
  readonly twistPerMetre: number = 0;
  /** For each sample: segment + u, metres along, and the frame's nine numbers. */
  readonly parameters: number[] = [];
  readonly distances: number[] = [];
  readonly frames: number[] = [];
  private readonly earlier = new Frame();
  private readonly here = new Frame();

  constructor(private readonly table: ArcTable) {
    const { curve } = table;
    const { here, earlier } = this;
    this.moveTo(0, 0);
    new Quat().setLookAlong(here.tangent).rotate(here.up, normal.set(0, 1, 0));
    this.record(0, 0);

    const [start, next] = [new Place(), new Place()];
    for (let cell = 0; cell < table.cellCount; cell++) {
      let distance = table.cellStart(start, cell);
      next.segment = -1;
      if (cell + 1 < table.cellCount) table.cellStart(next, cell + 1);
      const end = next.segment === start.segment ? next.u : 1;
      // A segment's first sample is its own, because at a corner the tangent jumps.
      for (let step = start.u === 0 ? 0 : 1; step <= STEPS_PER_CELL; step++) {
        const u =
          step === STEPS_PER_CELL ? end : start.u + ((end - start.u) * step) / STEPS_PER_CELL;
        this.load(this.parameters.length - 1);
        this.moveTo(start.segment, u);
        distance += carryUp(earlier, here);
        this.record(start.segment + u, distance);
      }
    }

    if (!curve.closed) return;
    this.load(this.parameters.length - 1);
    this.moveTo(0, 0);
    carryUp(earlier, here);
    this.load(0);
    this.twistPerMetre = twistBetween(here.up, earlier.up, here.tangent) / table.length;
  }

  /** Writes the untwisted up vector, and returns the radians of a loop's twist to add to it. */
  at(out: Vec3, { segment, u }: Place): number {
    // Just short of the end, so that a segment's end is not read from the next one's start.
    const sample = lastAtOrBefore(this.parameters, segment + Math.min(u, 1 - 1e-9));
    this.load(sample);
    this.moveTo(segment, u);
    const distance = this.distances[sample] + carryUp(this.earlier, this.here);
    out.copy(this.here.up);
    return this.twistPerMetre * distance;
  }

  private moveTo(segment: number, u: number): void {
    this.table.curve.segments[segment].point(this.here.point, u);
    this.table.curve.segments[segment].tangent(this.here.tangent, u);
  }

  private record(parameter: number, distance: number): void {
    const { point, tangent, up } = this.here;
    this.parameters.push(parameter);
    this.distances.push(distance);
    this.frames.push(point.x, point.y, point.z, tangent.x, tangent.y, tangent.z, up.x, up.y, up.z);
  }

  private load(sample: number): void {
    const { frames, earlier } = this;
    const at = 9 * sample;
    earlier.point.set(frames[at], frames[at + 1], frames[at + 2]);
    earlier.tangent.set(frames[at + 3], frames[at + 4], frames[at + 5]);
    earlier.up.set(frames[at + 6], frames[at + 7], frames[at + 8]);
  }
}
