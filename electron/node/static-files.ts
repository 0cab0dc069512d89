import { readFile, realpath } from "node:fs/promises";
import { extname, join, sep } from "node:path";

export interface StaticFile {
  bytes: Uint8Array<ArrayBuffer>;
  contentType: string;
}

const CONTENT_TYPES: Partial<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".ico": "image/x-icon",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Empty, hidden or `..`; or holding a separator, a drive or a stream name on Windows. */
const UNSAFE_SEGMENT = /^$|^\.|[\\:]/;

/** The built file under `root` that a URL's path names, or `null` if there is none. */
export async function readStaticFile(root: string, urlPath: string): Promise<StaticFile | null> {
  try {
    const segments = decodeURIComponent(urlPath === "/" ? "/index.html" : urlPath)
      .split("/")
      .slice(1);
    if (segments.some((segment) => UNSAFE_SEGMENT.test(segment))) return null;

    const realRoot = await realpath(root);
    const path = await realpath(join(realRoot, ...segments));
    if (!path.startsWith(realRoot + sep)) return null;

    const contentType = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
    return { bytes: await readFile(path), contentType };
  } catch {
    // A malformed escape, a folder and a missing file are all the same to the page.
    return null;
  }
}
