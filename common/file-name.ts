/** Names that Windows keeps for devices, with or without an extension. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

const FORBIDDEN = /[\p{Cc}<>:"/\\|?*]/gu;
const EXTENSION = /\.[^.\s]{1,7}$/;

/** Characters, so that even four-byte ones stay under the 255 bytes that file systems allow. */
const MAX_STEM_LENGTH = 50;

/** `suggestion`, changed only as far as it must be to name a file, and no folder, on any system. */
export function plainFileName(suggestion: string): string {
  const name = suggestion.replace(FORBIDDEN, "-");
  const extension = EXTENSION.exec(name)?.[0] ?? "";
  const whole = name.slice(0, name.length - extension.length).replace(/^[.\s]+/, "");
  const stem = [...whole]
    .slice(0, MAX_STEM_LENGTH)
    .join("")
    .replace(/[.\s]+$/, "");
  return (stem || "preset").replace(RESERVED, "$&-preset") + extension;
}

/** A file name of lower-case words, from any text. */
export function safeFileName(name: string, extension: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return plainFileName(`${words.join("-")}.${extension}`);
}
