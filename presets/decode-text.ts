/** UTF-16 without a mark shows as a zero in every other byte of plain Latin text. */
function utf16Encoding(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (bytes.length < 2 || (first === 0) === (second === 0)) return null;
  return second === 0 ? "utf-16le" : "utf-16be";
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Encoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Some Node 20 releases decode this as Latin-1 unless it is streamed.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
