import { Logger, WebIO, type Animation, type GLTF } from "@gltf-transform/core";
import { MAX_STEPS } from "../../../common/limits";
import type { Reading } from "../reading";
import { bufferBytes, type GltfFile } from "./file";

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

/**
 * The file's nodes and animations alone. With meshes and images left out, no texture is asked for,
 * and a compressed mesh does not stand in the way.
 */
function animationsOnly(
  file: GltfFile,
  companions: Record<string, Uint8Array>,
  reading: Reading,
): Parameters<WebIO["readJSON"]>[0] {
  const { json } = file;
  const resources: Record<string, Uint8Array<ArrayBuffer>> = {};
  const buffers: Subset<GLTF.IBuffer> = new Subset(json.buffers, ({ uri, byteLength }) => {
    if (uri?.startsWith("data:")) return { uri, byteLength };
    const bytes = bufferBytes({ uri, byteLength }, file, companions, reading);
    resources[`buffer ${buffers.items.length}`] = new Uint8Array(bytes);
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
