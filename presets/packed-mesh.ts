/** The envelope of a level's mesh: its format, a checksum, and then its contents. */

const FORMAT = 1;
const HEADER_BYTES = 8;

/** FNV-1a. Deflate has no check of its own, and one wrong letter could move a wall unnoticed. */
function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash >>> 0;
}

export function sealed(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, HEADER_BYTES));
  let at = HEADER_BYTES;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  const header = new DataView(bytes.buffer);
  header.setUint32(0, FORMAT, true);
  header.setUint32(4, checksum(contentsOf(bytes)), true);
  return bytes;
}

export function contentsOf(packed: Uint8Array): Uint8Array {
  return packed.subarray(HEADER_BYTES);
}

export function isWhole(packed: Uint8Array): boolean {
  if (packed.length <= HEADER_BYTES) return false;
  const header = new DataView(packed.buffer, packed.byteOffset);
  return (
    header.getUint32(0, true) === FORMAT &&
    header.getUint32(4, true) === checksum(contentsOf(packed))
  );
}
