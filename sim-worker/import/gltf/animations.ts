import { GLB_BUFFER, Logger, WebIO, type Animation, type GLTF } from "@gltf-transform/core";
import { InputError } from "../../../common/input-error";
import { MAX_STEPS } from "../../../common/limits";
import { counted } from "../../../common/units";
import { MissingFile, type Reading } from "../reading";

const GLB_MAGIC = 0x46546c67;
const GLB_JSON = 0x4e4f534a;
const GLB_BINARY = 0x004e4942;

export interface GltfFile {
  json: GLTF.IGLTF;
  /** A GLB's own buffer. */
  binary?: Uint8Array;
}

export function isGlb(bytes: Uint8Array): boolean {
  return (
    bytes.length >= 4 &&
    new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true) === GLB_MAGIC
  );
}

export function splitGlb(bytes: Uint8Array, reading: Reading): GltfFile {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks = new Map<number, Uint8Array>();
  for (let at = 12; at + 8 <= bytes.length && chunks.size < 2;) {
    const end = at + 8 + view.getUint32(at, true);
    if (end > bytes.length) reading.fail("is cut off.");
    chunks.set(view.getUint32(at + 4, true), bytes.slice(at + 8, end));
    at = end;
  }
  try {
    return {
      json: JSON.parse(new TextDecoder().decode(chunks.get(GLB_JSON))),
      binary: chunks.get(GLB_BINARY),
    };
  } catch {
    return reading.fail("is cut off, or is not a glTF 2 binary.");
  }
}

/** Picks out the entries of `list` that are asked for, and numbers them afresh. */
class Subset<Item> {
  readonly items: Item[] = [];
  private readonly places = new Map<number, number>();

  constructor(
    private readonly list: Item[] | undefined,
    private readonly adapt: (item: Item) => Item,
  ) {}

  take(index: number): number {
    if (!this.places.has(index)) {
      const item = this.list?.[index];
      if (!item) throw new Error(`entry ${index} of a list is missing`);
      this.places.set(index, this.items.push(this.adapt(item)) - 1);
    }
    return this.places.get(index) ?? 0;
  }
}

function decoded(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/**
 * The file's nodes and animations alone. With meshes and images left out, no texture is asked for,
 * and a compressed mesh does not stand in the way.
 */
function animationsOnly(
  { json, binary }: GltfFile,
  companions: Record<string, Uint8Array>,
  reading: Reading,
): Parameters<WebIO["readJSON"]>[0] {
  const resources: Record<string, Uint8Array<ArrayBuffer>> = {};
  const buffers: Subset<GLTF.IBuffer> = new Subset(json.buffers, ({ uri, byteLength }) => {
    if (uri?.startsWith("data:")) return { uri, byteLength };
    const name = uri === undefined ? GLB_BUFFER : decoded(uri);
    if (/^[a-z][\w+.-]*:|^[\\/]|(^|[\\/])\.\.([\\/]|$)/i.test(name)) {
      reading.fail(
        `refers to ${name}, which is outside its folder. Put that file beside it, or export a .glb.`,
      );
    }
    const bytes =
      uri === undefined ? binary : Object.hasOwn(companions, name) ? companions[name] : undefined;
    if (!bytes)
      throw uri === undefined
        ? new Error("its buffer is missing")
        : new MissingFile(reading.fileName, name);
    const sizes = `${name} has ${counted(bytes.length, "byte")}, and ${reading.fileName} expects ${byteLength}`;
    if (bytes.length < byteLength) {
      if (!uri) reading.fail("is cut off.");
      throw new InputError(`${sizes}. It is cut off, or is from another export.`);
    }
    // Up to three bytes may be padding.
    if (uri && bytes.length > byteLength + 3) reading.note(`${sizes}. Is it from another export?`);
    resources[`buffer ${buffers.items.length}`] = bytes.slice();
    return { uri: `buffer ${buffers.items.length}`, byteLength };
  });
  const views = new Subset(json.bufferViews, (view) => {
    if (view.extensions)
      reading.fail("has compressed animation. Export it without meshopt compression.");
    return { ...view, buffer: buffers.take(view.buffer) };
  });
  let values = 0;
  const accessors = new Subset(json.accessors, ({ bufferView, sparse, ...accessor }) => {
    values += accessor.count + (sparse?.count ?? 0);
    if (!(accessor.count > 0 && values <= 4 * MAX_STEPS))
      reading.fail(`has an empty animation channel, or over ${4 * MAX_STEPS} keys.`);
    const moved = <Part extends { bufferView: number }>(part: Part): Part => ({
      ...part,
      bufferView: views.take(part.bufferView),
    });
    return {
      ...accessor,
      bufferView: bufferView === undefined ? undefined : views.take(bufferView),
      sparse: sparse && { ...sparse, indices: moved(sparse.indices), values: moved(sparse.values) },
    };
  });
  const animations = (json.animations ?? []).map(({ name, channels, samplers }) => {
    const moving = channels.filter(
      ({ target }) =>
        target.node !== undefined && /^(translation|rotation|scale)$/.test(target.path),
    );
    return {
      name,
      channels: moving.map(({ target }, sampler) => ({
        sampler,
        target: { node: target.node, path: target.path },
      })),
      samplers: moving.map(({ sampler }) => {
        const { input, output, interpolation } = samplers[sampler];
        return { input: accessors.take(input), output: accessors.take(output), interpolation };
      }),
    };
  });
  const nodes = json.nodes?.map((_, index) => ({ name: String(index) }));
  const only = {
    asset: json.asset,
    nodes,
    animations,
    accessors: accessors.items,
    bufferViews: views.items,
    buffers: buffers.items,
  };
  return { json: only, resources };
}

/** Each channel's node is named by its index in the file. */
export async function readAnimations(
  file: GltfFile,
  companions: Record<string, Uint8Array>,
  reading: Reading,
): Promise<Animation[]> {
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  return (await io.readJSON(animationsOnly(file, companions, reading))).getRoot().listAnimations();
}
