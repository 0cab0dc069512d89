/**
 * A level's mesh as bytes: four blocks, which are a JSON table of its shapes and objects, and then
 * all placements, all positions and all indices. Each block is its length, its deflated length, and
 * the deflated bytes. Numbers are little-endian.
 */
import { deflateSync, inflateSync } from "fflate";
import { InputError } from "../../common/input-error";
import { MAX_INSTANCES, MAX_TRIANGLES } from "../../common/limits";
import { contentsOf, sealed } from "../../presets/packed-mesh";
import { ROLE, type Role } from "../../presets/schema/level";
import { PLACEMENT, triangleCount, type LevelMesh, type Shape } from "./mesh";

interface Table {
  shapes: [vertices: number, triangles: number][];
  objects: [name: string, role: Role, isConvex: boolean, shape: number, instances: number][];
}

/** Three vertices of its own for every triangle. No block is longer. */
const MOST_BYTES = 36 * MAX_TRIANGLES;

/**
 * Each 32-bit word less the one `stride` before it, with all first bytes first, then all second
 * bytes and so on. Neighbours in a mesh are alike, so this leaves long runs for deflate.
 */
function toPlanes(arrays: ArrayBufferView[], stride: number): Uint8Array {
  const count = arrays.reduce((sum, { byteLength }) => sum + byteLength / 4, 0);
  const planes = new Uint8Array(4 * count);
  const last = new Int32Array(stride);
  let out = 0;
  for (const { buffer, byteOffset, byteLength } of arrays) {
    const words = new Int32Array(buffer, byteOffset, byteLength / 4);
    for (let at = 0; at < words.length; at++, out++) {
      const change = (words[at] - last[out % stride]) | 0;
      last[out % stride] = words[at];
      const zigzag = (change << 1) ^ (change >> 31);
      planes[out] = zigzag;
      planes[count + out] = zigzag >>> 8;
      planes[2 * count + out] = zigzag >>> 16;
      planes[3 * count + out] = zigzag >>> 24;
    }
  }
  return planes;
}

function fromPlanes(planes: Uint8Array, stride: number): ArrayBuffer {
  const count = planes.length / 4;
  const words = new Int32Array(count);
  for (let at = 0; at < count; at++) {
    const high = (planes[2 * count + at] << 16) | (planes[3 * count + at] << 24);
    const zigzag = planes[at] | (planes[count + at] << 8) | high;
    words[at] = (at < stride ? 0 : words[at - stride]) + ((zigzag >>> 1) ^ -(zigzag & 1));
  }
  return words.buffer;
}

/** Words between like numbers: a placement, a vertex, and the two triangles of a quad. */
const STRIDES = { placements: 2 * PLACEMENT, positions: 3, indices: 6 };

export function packMesh(objects: LevelMesh): Uint8Array {
  const shapes = [...new Set(objects.map(({ shape }) => shape))];
  const numbers = new Map(shapes.map((shape, index) => [shape, index]));
  const table: Table = {
    shapes: shapes.map(({ positions, indices }) => [positions.length / 3, indices.length / 3]),
    objects: objects.map(({ name, role, isConvex, shape, placements }) => {
      return [name, role, isConvex, numbers.get(shape) ?? 0, placements.length / PLACEMENT];
    }),
  };
  const blocks = [
    new TextEncoder().encode(JSON.stringify(table)),
    toPlanes(
      objects.map(({ placements }) => placements),
      STRIDES.placements,
    ),
    toPlanes(
      shapes.map(({ positions }) => positions),
      STRIDES.positions,
    ),
    toPlanes(
      shapes.map(({ indices }) => indices),
      STRIDES.indices,
    ),
  ];
  return sealed(
    blocks.flatMap((block) => {
      const deflated = deflateSync(block, { level: 1 });
      return [new Uint8Array(Uint32Array.of(block.length, deflated.length).buffer), deflated];
    }),
  );
}

function check(isSound: boolean): void {
  if (!isSound) throw new RangeError("not a packed mesh");
}

/** Hands out an array's parts in turn. */
function partsOf<Values extends Float32Array | Float64Array | Uint32Array | Uint8Array>(
  values: Values,
): (length: number) => Values {
  let at = 0;
  return (length) => {
    check(Number.isInteger(length) && length > 0 && at + length <= values.length);
    return values.subarray(at, (at += length)) as Values;
  };
}

function unpack(packed: Uint8Array): LevelMesh {
  const bytes = partsOf(contentsOf(packed));
  const block = (): Uint8Array => {
    const [length, deflated] = new Uint32Array(new Uint8Array(bytes(8)).buffer);
    check(length <= MOST_BYTES);
    return inflateSync(bytes(deflated), { out: new Uint8Array(length) });
  };
  const table: Table = JSON.parse(new TextDecoder().decode(block()));
  const placements = partsOf(new Float64Array(fromPlanes(block(), STRIDES.placements)));
  const positions = partsOf(new Float32Array(fromPlanes(block(), STRIDES.positions)));
  const indices = partsOf(new Uint32Array(fromPlanes(block(), STRIDES.indices)));
  const shapes = table.shapes.map(([vertices, triangles]): Shape => {
    const shape = { positions: positions(3 * vertices), indices: indices(3 * triangles) };
    let highest = 0;
    for (let at = 0; at < shape.indices.length; at++)
      highest = Math.max(highest, shape.indices[at]);
    check(highest < vertices && vertices <= 3 * triangles);
    return shape;
  });
  const objects = table.objects.map(([name, role, isConvex, shape, instances]) => {
    check(typeof name === "string" && Object.hasOwn(ROLE.options, role));
    return {
      name,
      role,
      isConvex,
      shape: shapes[shape],
      placements: placements(PLACEMENT * instances),
    };
  });
  check(objects.length <= MAX_INSTANCES);
  check(objects.reduce((sum, each) => sum + triangleCount(each), 0) <= MAX_TRIANGLES);
  return objects;
}

export function unpackMesh(packed: Uint8Array): LevelMesh {
  try {
    return unpack(packed);
  } catch {
    throw new InputError("The preset's level is damaged. Import the level's file again.");
  }
}
