import { extname } from "node:path";

/** Characters: at four bytes each, this and an extension fit the usual 255-byte limit. */
const MAX_STEM_LENGTH = 60;
const MAX_EXTENSION_LENGTH = 8;

/** Turns the page's suggestion into a plain name, so that it cannot steer a dialog elsewhere. */
export function safeFileName(suggestion: string): string {
  const name = suggestion.replace(/[\p{Cc}<>:"/\\|?*]/gu, "-");
  const extension = extname(name).length <= MAX_EXTENSION_LENGTH ? extname(name) : "";
  const stem = name.slice(0, name.length - extension.length).replace(/^[.\s]+/, "");
  return ([...stem].slice(0, MAX_STEM_LENGTH).join("") || "Untitled") + extension;
}
