/** The part of Draco's decoder that is used. Its package has no types. */
declare module "draco3dgltf/draco_decoder_gltf_nodejs.js" {
  interface Mesh {
    num_faces(): number;
    num_points(): number;
  }

  interface Attribute {
    ptr: number;
    num_components(): number;
  }

  interface Decoder {
    DecodeArrayToMesh(bytes: Uint8Array, length: number, mesh: Mesh): { ok(): boolean };
    GetAttributeByUniqueId(mesh: Mesh, id: number): Attribute;
    GetAttributeDataArrayForAllPoints(
      mesh: Mesh,
      attribute: Attribute,
      type: number,
      length: number,
      pointer: number,
    ): boolean;
    GetTrianglesUInt32Array(mesh: Mesh, length: number, pointer: number): boolean;
  }

  export default function createDecoder(options: {
    wasmBinary: Uint8Array;
    printErr: () => void;
  }): Promise<{
    Decoder: new () => Decoder;
    Mesh: new () => Mesh;
    DT_FLOAT32: number;
    HEAPU8: Uint8Array<ArrayBuffer>;
    _malloc(bytes: number): number;
    _free(pointer: number): void;
    destroy(mesh: Mesh): void;
  }>;
}
