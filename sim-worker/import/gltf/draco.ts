/** Google's own decoder. Its WebAssembly is in the bundle, so nothing is fetched or read from disk. */
import { fromBase64 } from "@exodus/bytes/base64.js";
import wasm from "draco3dgltf/draco_decoder_gltf.wasm?url&inline";
import createDecoder from "draco3dgltf/draco_decoder_gltf_nodejs.js";

export interface DracoMesh {
  positions: Float32Array;
  indices: Uint32Array;
}

/** `attribute` is the id of the positions. `most` is how many triangles the file says there are. */
export type DecodeDraco = (bytes: Uint8Array, attribute: number, most: number) => DracoMesh;

/** Each file gets a decoder of its own, since a damaged one can leave it broken. */
export async function dracoDecoder(): Promise<DecodeDraco> {
  const wasmBinary = fromBase64(wasm.slice(wasm.indexOf(",") + 1));
  const draco = await createDecoder({ wasmBinary, printErr: () => {} });
  const decoder = new draco.Decoder();
  const copied = (
    words: number,
    write: (length: number, pointer: number) => boolean,
  ): ArrayBuffer => {
    const pointer = draco._malloc(4 * words);
    if (!pointer || !write(4 * words, pointer)) throw new Error("a Draco mesh is damaged");
    const { buffer } = draco.HEAPU8.slice(pointer, pointer + 4 * words);
    draco._free(pointer);
    return buffer;
  };
  return (bytes, id, most) => {
    const mesh = new draco.Mesh();
    const isSound = decoder.DecodeArrayToMesh(bytes, bytes.length, mesh).ok();
    const attribute = isSound ? decoder.GetAttributeByUniqueId(mesh, id) : null;
    if (!attribute?.ptr || attribute.num_components() !== 3)
      throw new Error("a Draco mesh is damaged");
    if (mesh.num_faces() > most || mesh.num_points() > 3 * most + 3)
      throw new Error("a Draco mesh is larger than the file says");
    const positions = copied(3 * mesh.num_points(), (length, pointer) =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco.DT_FLOAT32, length, pointer),
    );
    const indices = copied(3 * mesh.num_faces(), (length, pointer) =>
      decoder.GetTrianglesUInt32Array(mesh, length, pointer),
    );
    draco.destroy(mesh);
    return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
  };
}
