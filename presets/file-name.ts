/** Names that Windows keeps for devices, with or without an extension. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Characters, so that even four-byte ones stay under the 255 bytes that file systems allow. */
const MAX_STEM_LENGTH = 50;

/** A file name that is safe on every system, from any text. */
export function safeFileName(name: string, extension: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["preset"];
  const stem = [...words.join("-")].slice(0, MAX_STEM_LENGTH).join("");
  return `${RESERVED.test(stem) ? `${stem}-preset` : stem}.${extension}`;
}
