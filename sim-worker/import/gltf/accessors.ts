import { fromBase64 } from "@exodus/bytes/base64.js";
import type { GLTF } from "@gltf-transform/core";
import type { Reading } from "../reading";
import { bufferBytes, type GltfFile } from "./file";

/** Each component type's array, and what a normalised value of it is divided by. */
const COMPONENTS = {
  5120: [Int8Array, 127],
  5121: [Uint8Array, 255],
  5122: [Int16Array, 32_767],
  5123: [Uint16Array, 65_535],
  5125: [Uint32Array, 4_294_967_295],
  5126: [Float32Array, 1],
} as const;

const WIDTHS = { SCALAR: 1, VEC3: 3, VEC4: 4, MAT4: 16 };

export function entry<Item>(
  list: Item[] | undefined,
  index: number | undefined,
  what: string,
): Item {
  const item = Number.isInteger(index) ? list?.[index as number] : undefined;
  if (!item) throw new Error(`${what} ${index} is missing`);
  return item;
}

export function wholeNumber(value: unknown, what: string): number {
  if (Number.isInteger(value) && (value as number) >= 0) return value as number;
  throw new Error(`${what} is not a whole number`);
}

/** Bytes that a file's meshopt buffers may unpack to. */
const MOST_UNPACKED = 512 * 2 ** 20;

const FILTERS = [undefined, "NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"];

interface Meshopt extends GLTF.IBufferView {
  count: number;
  byteStride: number;
  mode: string;
  filter?: string;
}

/** Where some numbers lie. */
interface Span {
  bufferView: number;
  byteOffset?: number;
  componentType: number;
}

/**
 * A glTF's numbers. Only those that are asked for are read, and each is checked to lie within its
 * buffer, so textures cost nothing and a damaged file cannot pass for a sound one.
 */
export class Accessors {
  private readonly buffers = new Map<number, Uint8Array>();
  private readonly unpacked = new Map<number, Uint8Array>();
  private unpackedBytes = 0;

  constructor(
    private readonly file: GltfFile,
    private readonly companions: Record<string, Uint8Array>,
    private readonly reading: Reading,
  ) {}

  count(index: number | undefined): number {
    const { count } = entry(this.file.json.accessors, index, "accessor");
    return wholeNumber(count, `the count of accessor ${index}`);
  }

  async view(index: number): Promise<Uint8Array> {
    const view = entry(this.file.json.bufferViews, index, "buffer view");
    const { EXT_meshopt_compression, KHR_meshopt_compression } = view.extensions ?? {};
    const packed = (KHR_meshopt_compression ?? EXT_meshopt_compression) as Meshopt | undefined;
    if (!packed) return this.slice(view);
    const bytes = this.unpacked.get(index) ?? (await this.unpack(packed));
    this.unpacked.set(index, bytes);
    return bytes;
  }

  async read<Values extends Float32Array | Uint32Array>(
    index: number,
    type: keyof typeof WIDTHS,
    Storage: new (length: number) => Values,
  ): Promise<Values> {
    const accessor = entry(this.file.json.accessors, index, "accessor");
    if (accessor.type !== type) throw new Error(`accessor ${index} is not a ${type}`);
    const [count, width] = [this.count(index), WIDTHS[type]];
    const { bufferView, sparse, componentType } = accessor;
    if (bufferView === undefined && !sparse)
      throw new Error(`accessor ${index} has no data, or is compressed in an unknown way`);
    const values =
      bufferView === undefined
        ? new Storage(count * width)
        : await this.copy({ ...accessor, bufferView }, count, width, Storage);
    if (sparse) {
      const changed = Math.min(count, wholeNumber(sparse.count, "a sparse count"));
      const places = await this.copy(sparse.indices, changed, 1, Uint32Array);
      const changes = await this.copy({ ...sparse.values, componentType }, changed, width, Storage);
      places.forEach((place, at) => {
        if (place >= count)
          throw new Error(`accessor ${index} changes a value that it does not have`);
        values.set(changes.subarray(at * width, (at + 1) * width), place * width);
      });
    }
    if (values instanceof Float32Array) normalise(values, accessor);
    return values;
  }

  private async copy<Values extends Float32Array | Uint32Array>(
    { bufferView, byteOffset = 0, componentType }: Span,
    count: number,
    width: number,
    Storage: new (length: number) => Values,
  ): Promise<Values> {
    const [Component] = componentOf(componentType);
    const size = Component.BYTES_PER_ELEMENT;
    const { byteStride } = entry(this.file.json.bufferViews, bufferView, "buffer view");
    const stride = wholeNumber((byteStride || width * size) / size, "a stride");
    const length = count === 0 ? 0 : (count - 1) * stride + width;
    const view = await this.view(bufferView);
    if (wholeNumber(byteOffset, "an offset") + length * size > view.length)
      throw new Error(`an accessor runs past the end of buffer view ${bufferView}`);
    let bytes = view.subarray(byteOffset, byteOffset + length * size);
    if (bytes.byteOffset % size !== 0) bytes = new Uint8Array(bytes);
    const source = new Component(bytes.buffer as ArrayBuffer, bytes.byteOffset, length);
    const values = new Storage(count * width);
    if (stride === width) values.set(source);
    else {
      for (let at = 0, out = 0; at < length; at += stride)
        for (let part = 0; part < width; part++) values[out++] = source[at + part];
    }
    return values;
  }

  private async unpack(packed: Meshopt): Promise<Uint8Array> {
    const { count, byteStride, mode, filter } = packed;
    const length = wholeNumber(count, "a meshopt count") * wholeNumber(byteStride, "a stride");
    if ((this.unpackedBytes += length) > MOST_UNPACKED)
      this.reading.fail(
        `unpacks to over ${MOST_UNPACKED / 2 ** 20} MiB. Export less of the level.`,
      );
    // The decoder trusts these, and would write out of bounds.
    const fits =
      mode === "ATTRIBUTES"
        ? byteStride % 4 === 0 && byteStride > 0 && byteStride <= 256
        : (byteStride === 2 || byteStride === 4) &&
          (mode === "INDICES" || (mode === "TRIANGLES" && count % 3 === 0));
    if (!fits || !FILTERS.includes(filter))
      throw new Error("a meshopt buffer has an unknown layout");
    const source = this.slice(packed);
    const { MeshoptDecoder } = await import("meshoptimizer/decoder");
    return MeshoptDecoder.decodeGltfBufferAsync(count, byteStride, source, mode, filter).catch(
      () => {
        throw new Error("a meshopt buffer is damaged");
      },
    );
  }

  private slice({ buffer, byteOffset = 0, byteLength }: GLTF.IBufferView): Uint8Array {
    const bytes = this.buffers.get(buffer) ?? this.load(buffer);
    this.buffers.set(buffer, bytes);
    const end = wholeNumber(byteOffset, "an offset") + wholeNumber(byteLength, "a length");
    if (end > bytes.length) throw new Error(`a buffer view runs past the end of buffer ${buffer}`);
    return bytes.subarray(byteOffset, end);
  }

  private load(index: number): Uint8Array {
    const buffer = entry(this.file.json.buffers, index, "buffer");
    const { uri } = buffer;
    if (!uri?.startsWith("data:"))
      return bufferBytes(buffer, this.file, this.companions, this.reading);
    try {
      return fromBase64(uri.slice(uri.indexOf(",") + 1).replace(/[\s=]/g, ""));
    } catch {
      throw new Error(`the data in buffer ${index} is not base64`);
    }
  }
}

function componentOf(type: number): (typeof COMPONENTS)[keyof typeof COMPONENTS] {
  if (!Object.hasOwn(COMPONENTS, type)) throw new Error(`${type} is no type of number`);
  return COMPONENTS[type as keyof typeof COMPONENTS];
}

/** Turns the whole numbers of a normalised accessor into the fractions that they stand for. */
export function normalise(
  values: Float32Array,
  { normalized, componentType }: GLTF.IAccessor,
): void {
  const [, most] = componentOf(componentType);
  if (!normalized || most === 1) return;
  for (let at = 0; at < values.length; at++) values[at] = Math.max(-1, values[at] / most);
}
