import { GLB_BUFFER, type GLTF } from "@gltf-transform/core";
import { InputError } from "../../../common/input-error";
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
    chunks.set(view.getUint32(at + 4, true), bytes.subarray(at + 8, end));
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

function decoded(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** A buffer that is the GLB's own, or a file beside it. Nothing is ever fetched. */
export function bufferBytes(
  { uri, byteLength }: GLTF.IBuffer,
  { binary }: GltfFile,
  companions: Record<string, Uint8Array>,
  reading: Reading,
): Uint8Array {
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
  return bytes;
}
