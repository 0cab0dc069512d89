import { Quat } from "../quat";
import { lastAtOrBefore } from "../search";
import { Vec3 } from "../vec3";
import type { ArcTable, Place } from "./arc-table";
import type { Segment } from "./segment";

/**
 * Steps in each cell of the arc table, which is short wherever the curve changes quickly. The
 * method's error falls with their fourth power.
 */
const STEPS_PER_CELL = 2;

/** Metres. Far from the origin a shorter chord is mostly rounding, so the tangent stands in. */
const SHORTEST_CHORD = 1e-4;

/** A mirror whose normal is shorter than this has nothing to correct. */
const NO_MIRROR = 1e-9;

/** Rotation-minimising frames: an up vector that never twists about the path, level at the start. */
export interface UpVectors {
  /** For each sample: segment + u, metres along, and the vector's three numbers. */
  parameters: number[];
  distances: number[];
  vectors: number[];
  /** Radians a metre that bring a loop's up vector back to where it began. */
  twistPerMetre: number;
}

const [normal, levelUp] = [new Vec3(), new Vec3()];

function reflect(v: Vec3): void {
  v.addScaled(v, normal, -2 * v.dot(normal));
}

/** An up vector on its way along a rail. */
class Frame {
  readonly up = new Vec3();
  readonly tangent = new Vec3();
  private readonly point = new Vec3();
  private readonly next = new Vec3();

  startAt(segment: Segment, u: number): void {
    segment.point(this.point, u);
    segment.tangent(this.tangent, u);
  }

  /** By double reflection (Wang, Jüttler, Zheng and Liu, 2008). Returns the chord's length. */
  carryTo(segment: Segment, u: number): number {
    const { up, tangent, point, next } = this;
    const chord = normal.subtract(segment.point(next, u), point).normalize();
    point.copy(next);
    if (chord < SHORTEST_CHORD) normal.copy(tangent);
    reflect(up);
    reflect(tangent);
    if (normal.subtract(segment.tangent(next, u), tangent).normalize() > NO_MIRROR) reflect(up);
    tangent.copy(next);
    return chord;
  }
}

const frame = new Frame();

/** Radians, clockwise as seen along `tangent`, from `from` to `to`. */
function twistBetween(from: Vec3, to: Vec3, tangent: Vec3): number {
  return Math.atan2(normal.cross(from, to).dot(tangent), from.dot(to));
}

export function upVectors(table: ArcTable): UpVectors {
  const { segments, closed } = table.curve;
  frame.startAt(segments[0], 0);
  new Quat().setLookAlong(frame.tangent).rotate(frame.up, normal.set(0, 1, 0));
  const first = new Vec3().copy(frame.up);
  const [parameters, distances, vectors] = [[0], [0], [...first.toTriple()]];

  const cells = table.listCells();
  for (const [at, { segment, polynomial, distance: start }] of cells.entries()) {
    const from = polynomial[0];
    const to = cells[at + 1]?.segment === segment ? cells[at + 1].polynomial[0] : 1;
    let distance = start;
    // A segment's first sample is its own, because at a corner the tangent jumps.
    for (let step = from === 0 ? 0 : 1; step <= STEPS_PER_CELL; step++) {
      const u = step === STEPS_PER_CELL ? to : from + ((to - from) * step) / STEPS_PER_CELL;
      distance += frame.carryTo(segments[segment], u);
      parameters.push(segment + u);
      distances.push(distance);
      vectors.push(...frame.up.toTriple());
    }
  }

  if (closed) frame.carryTo(segments[0], 0);
  const twist = closed ? twistBetween(frame.up, first, frame.tangent) : 0;
  return { parameters, distances, vectors, twistPerMetre: twist / table.length };
}

/** Radians of roll that take the `level` view, which looks along `sight`, to the untwisted one. */
export function untwist(
  { parameters, distances, vectors, twistPerMetre }: UpVectors,
  segment: Segment,
  { segment: index, u }: Place,
  level: Quat,
  sight: Vec3,
): number {
  // Just short of the end, so that a segment's end is not read from the next one's start.
  const at = Math.max(0, lastAtOrBefore(parameters, index + Math.min(u, 1 - 1e-9)));
  frame.startAt(segment, parameters[at] - index);
  frame.up.set(vectors[3 * at], vectors[3 * at + 1], vectors[3 * at + 2]);
  const distance = distances[at] + frame.carryTo(segment, u);
  level.rotate(levelUp, levelUp.set(0, 1, 0));
  return twistPerMetre * distance + twistBetween(levelUp, frame.up, sight);
}
