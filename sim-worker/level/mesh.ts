import type { Role } from "../../presets/schema/level";

/** Triangles in a space of their own, which any number of objects may place. */
export interface Shape {
  /** x, y and z of each vertex. */
  positions: Float32Array;
  /** Three vertices for each triangle, anticlockwise from its front. */
  indices: Uint32Array;
}

/** Numbers in a placement: where the shape's X, Y and Z axes and its origin are, in metres. */
export const PLACEMENT = 12;

export interface MeshObject {
  name: string;
  /** What its name implies. The user's own roles override it. */
  role: Role;
  /** It blocks as its convex hull does. */
  isConvex: boolean;
  shape: Shape;
  /** One for each instance. Doubles, so a level far from the origin loses nothing. */
  placements: Float64Array;
}

/** A level's geometry. Nothing changes one. */
export type LevelMesh = readonly MeshObject[];

export function triangleCount({ shape, placements }: MeshObject): number {
  return (shape.indices.length / 3) * (placements.length / PLACEMENT);
}

/** Triangles in the world, less `origin`, object after object. */
export interface Soup<Positions> {
  positions: Positions;
  indices: Uint32Array;
}

function isMirrored(m: Float64Array): boolean {
  const across = m[0] * (m[4] * m[8] - m[5] * m[7]) - m[1] * (m[3] * m[8] - m[5] * m[6]);
  return across + m[2] * (m[3] * m[7] - m[4] * m[6]) < 0;
}

function writeIndices(
  out: Uint32Array,
  first: number,
  own: Uint32Array,
  vertex: number,
  rewinds: boolean,
): void {
  const second = rewinds ? 2 : 1;
  for (let at = 0; at < own.length; at += 3) {
    out[first + at] = vertex + own[at];
    out[first + at + 1] = vertex + own[at + second];
    out[first + at + 2] = vertex + own[at + 3 - second];
  }
}

function writePositions(
  out: Float32Array | Float64Array,
  first: number,
  local: Float32Array,
  m: Float64Array,
  origin: readonly number[],
): void {
  for (let at = 0; at < local.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const turned =
        m[axis] * local[at] + m[3 + axis] * local[at + 1] + m[6 + axis] * local[at + 2];
      out[first + at + axis] = turned + (m[9 + axis] - origin[axis]);
    }
  }
}

/** Every instance written out. A mirrored one is rewound, so that its front stays its front. */
export function flatten<Positions extends Float32Array | Float64Array>(
  objects: LevelMesh,
  origin: readonly number[],
  Storage: new (length: number) => Positions,
): Soup<Positions> {
  const total = (part: keyof Shape): number =>
    objects.reduce(
      (sum, each) => sum + (each.shape[part].length * each.placements.length) / PLACEMENT,
      0,
    );
  const positions = new Storage(total("positions"));
  const indices = new Uint32Array(total("indices"));
  let [vertex, corner] = [0, 0];
  for (const { shape, placements } of objects) {
    const { positions: local, indices: own } = shape;
    for (let instance = 0; instance < placements.length; instance += PLACEMENT) {
      const m = placements.subarray(instance, instance + PLACEMENT);
      writeIndices(indices, corner, own, vertex, isMirrored(m));
      writePositions(positions, 3 * vertex, local, m, origin);
      corner += own.length;
      vertex += local.length / 3;
    }
  }
  return { positions, indices };
}

/** Metres. A level nearer than this to the origin is left where it is. */
const FAR = 1000;

/** A point among the objects from which float32 can measure them. One stray object does not move it. */
export function localOrigin(objects: LevelMesh): [number, number, number] {
  const middle = (axis: number): number => {
    const places = Float64Array.from(objects, ({ shape: { positions }, placements: m }) => {
      const at = 3 * Math.floor(positions.length / 6);
      const turned = m[axis] * positions[at] + m[3 + axis] * positions[at + 1];
      return turned + m[6 + axis] * positions[at + 2] + m[9 + axis];
    });
    const median = places.sort()[places.length >> 1];
    return Math.abs(median) > FAR && Number.isFinite(median) ? Math.round(median) : 0;
  };
  return [middle(0), middle(1), middle(2)];
}
