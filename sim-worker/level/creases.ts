/** The edges that are worth a line: where faces meet at an angle, and where a surface ends. */
import { Vec3 } from "../kernel/vec3";
import type { Shape } from "./mesh";

/** The cosine of the gentlest fold that is drawn. A 16-sided column's is gentler. */
const FLAT = Math.cos((28 * Math.PI) / 180);

/** A face thinner than this share of its edge has no direction that can be trusted. */
const SLIVER = 1e-6;

/** What is known of an edge. It is marked on the first corner that starts it. */
const [IS_FIRST, GOES_ON, FOLDS] = [1, 2, 4];

/** Lists of items, by a hash of three whole numbers. Items count from 0, and −1 ends a list. */
class Buckets {
  readonly next: Int32Array;
  private readonly heads: Int32Array;
  private slot = 0;

  constructor(items: number) {
    this.next = new Int32Array(items);
    this.heads = new Int32Array(2 ** Math.ceil(Math.log2(items + 1))).fill(-1);
  }

  first(a: number, b: number, c: number): number {
    let hash = Math.imul(a ^ (a >>> 15), 0x9e3779b1);
    hash = Math.imul(hash ^ b ^ (b >>> 15), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13) ^ c ^ (c >>> 15), 0xc2b2ae35);
    this.slot = (hash ^ (hash >>> 16)) & (this.heads.length - 1);
    return this.heads[this.slot];
  }

  /** To the list that `first` was last asked for. */
  add(item: number): void {
    this.next[item] = this.heads[this.slot];
    this.heads[this.slot] = item;
  }
}

/** `indices`, with one vertex for each place. Files repeat a vertex for each of its normals. */
function welded({ positions, indices }: Shape): Uint32Array {
  // Adding 0 makes −0 the same as 0.
  const bits = new Int32Array(positions.map((value) => value + 0).buffer);
  const same = new Uint32Array(positions.length / 3);
  const places = new Buckets(same.length);
  for (let vertex = 0; vertex < same.length; vertex++) {
    const [x, y, z] = [bits[3 * vertex], bits[3 * vertex + 1], bits[3 * vertex + 2]];
    let at = places.first(x, y, z);
    while (at >= 0 && (bits[3 * at] !== x || bits[3 * at + 1] !== y || bits[3 * at + 2] !== z))
      at = places.next[at];
    if (at < 0) places.add((at = vertex));
    same[vertex] = at;
  }
  return indices.map((vertex) => same[vertex]);
}

function after(corner: number): number {
  return corner % 3 === 2 ? corner - 2 : corner + 1;
}

/** Two vertices for each line. It goes by shape alone, so doubled and flipped faces change nothing. */
export function creasesOf(shape: Shape): Uint32Array {
  const { positions } = shape;
  const corners = welded(shape);
  const [start, along, wing, otherWing] = [new Vec3(), new Vec3(), new Vec3(), new Vec3()];
  const load = (out: Vec3, corner: number): Vec3 => {
    const at = 3 * corners[corner];
    return out.set(positions[at], positions[at + 1], positions[at + 2]);
  };
  /** The way in which a face leaves the edge that `start` and `along` hold. Returns its height. */
  const wingOf = (out: Vec3, corner: number): number => {
    out.subtract(load(out, after(after(corner))), start);
    return out.addScaled(out, along, -out.dot(along)).normalize();
  };

  const edges = new Buckets(corners.length);
  const marks = new Uint8Array(corners.length);
  for (let corner = 0; corner < corners.length; corner++) {
    const [from, to] = [corners[corner], corners[after(corner)]];
    along.subtract(load(along, after(corner)), load(start, corner));
    const length = along.normalize();
    if (!(length > 0 && wingOf(wing, corner) > SLIVER * length)) continue;
    let first = edges.first(Math.min(from, to), Math.max(from, to), 0);
    for (; first >= 0; first = edges.next[first]) {
      const [a, b] = [corners[first], corners[after(first)]];
      if ((a === from && b === to) || (a === to && b === from)) break;
    }
    if (first < 0) {
      edges.add(corner);
      marks[corner] = IS_FIRST;
      continue;
    }
    wingOf(otherWing, first);
    const cosine = wing.dot(otherWing);
    if (cosine < FLAT) marks[first] |= cosine < -FLAT ? GOES_ON : FOLDS;
  }

  const isDrawn = (mark: number): boolean => mark !== 0 && mark !== (IS_FIRST | GOES_ON);
  const lines = new Uint32Array(2 * marks.reduce((sum, mark) => sum + Number(isDrawn(mark)), 0));
  for (let corner = 0, at = 0; at < lines.length; corner++) {
    if (!isDrawn(marks[corner])) continue;
    lines[at++] = corners[corner];
    lines[at++] = corners[after(corner)];
  }
  return lines;
}
