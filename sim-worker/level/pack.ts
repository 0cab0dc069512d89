/**
 * A level's mesh as bytes: four blocks, which are a JSON table of its shapes and objects, and then
 * all placements, all positions and all indices. Numbers are little-endian.
 */
import { deflateSync, inflateSync } from "fflate";
import { InputError } from "../../common/input-error";
import { MAX_INSTANCES, MAX_TRIANGLES } from "../../common/limits";
import { contentsOf, sealed } from "../../presets/packed-mesh";
import { ROLE, type Role } from "../../presets/schema/level";
import { PLACEMENT, triangleCount, type LevelMesh, type Shape } from "./mesh";
import { decodeWords, encodeWords } from "./word-codec";

interface Table {
  shapes: [vertices: number, triangles: number][];
  objects: [name: string, role: Role, isConvex: boolean, shape: number, instances: number][];
}

/** No block is longer: three vertices of its own for every triangle, and a little over. */
const MOST_BYTES = 37 * MAX_TRIANGLES;

/** Bytes. A longer list of numbers is not worth deflate's time. */
const MOST_DEFLATED = 2 ** 20;

/** Each block is its length, its stored length, and its bytes, which are deflated if those two differ. */
function block(bytes: Uint8Array, deflates: boolean): Uint8Array[] {
  const deflated = deflates ? deflateSync(bytes, { level: 4 }) : bytes;
  const stored = deflated.length < bytes.length ? deflated : bytes;
  return [new Uint8Array(Uint32Array.of(bytes.length, stored.length).buffer), stored];
}

function numbersBlock(arrays: ArrayBufferView[], stride: number): Uint8Array[] {
  const words = new Int32Array(arrays.reduce((sum, { byteLength }) => sum + byteLength / 4, 0));
  let at = 0;
  for (const { buffer, byteOffset, byteLength } of arrays) {
    words.set(new Int32Array(buffer, byteOffset, byteLength / 4), at);
    at += byteLength / 4;
  }
  // Deflate finds a level's repeats only if they fall on whole bytes.
  const deflates = words.byteLength <= MOST_DEFLATED;
  return block(encodeWords(words, stride, deflates), deflates);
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
  return sealed([
    ...block(new TextEncoder().encode(JSON.stringify(table)), true),
    ...numbersBlock(
      objects.map(({ placements }) => placements),
      STRIDES.placements,
    ),
    ...numbersBlock(
      shapes.map(({ positions }) => positions),
      STRIDES.positions,
    ),
    ...numbersBlock(
      shapes.map(({ indices }) => indices),
      STRIDES.indices,
    ),
  ]);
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
  const nextBlock = (): Uint8Array => {
    const [length, stored] = new Uint32Array(new Uint8Array(bytes(8)).buffer);
    check(length <= MOST_BYTES);
    if (stored === length) return new Uint8Array(bytes(stored));
    return inflateSync(bytes(stored), { out: new Uint8Array(length) });
  };
  const numbers = (counts: number[], each: number, stride: number): ArrayBufferLike => {
    const count = each * counts.reduce((sum, one) => sum + one, 0);
    check(4 * count <= MOST_BYTES);
    return decodeWords(nextBlock(), count, stride).buffer;
  };
  const table: Table = JSON.parse(new TextDecoder().decode(nextBlock()));
  const [vertexCounts, triangleCounts] = [0, 1].map((part) =>
    table.shapes.map((shape) => shape[part]),
  );
  const instanceCounts = table.objects.map(([, , , , instances]) => instances);
  const placements = partsOf(
    new Float64Array(numbers(instanceCounts, 2 * PLACEMENT, STRIDES.placements)),
  );
  const positions = partsOf(new Float32Array(numbers(vertexCounts, 3, STRIDES.positions)));
  const indices = partsOf(new Uint32Array(numbers(triangleCounts, 3, STRIDES.indices)));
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
