import { protocol } from "electron";
import { SECURITY_HEADERS } from "./node/security-headers";
import { readStaticFile } from "./node/static-files";

const SCHEME = "camfeel";
const HOST = "app";

export const PAGE_URL = `${SCHEME}://${HOST}/`;

/** Whether `url` is the workbench itself, with any query or fragment. */
export function isPageUrl(url: string): boolean {
  return url.split(/[?#]/)[0] === PAGE_URL;
}

/** Must be called before the app is ready. */
export function registerAppScheme(): void {
  // Only a standard scheme has an origin, which IndexedDB, workers and the policy's 'self' need.
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

/** Serves the built files under `root`. Must be called after the app is ready. */
export function serveAppScheme(root: string): void {
  protocol.handle(SCHEME, async (request) => {
    const { host, pathname } = new URL(request.url);
    const file = host === HOST ? await readStaticFile(root, pathname) : null;
    if (!file) return new Response(null, { status: 404, headers: SECURITY_HEADERS });
    return new Response(file.bytes, {
      headers: { ...SECURITY_HEADERS, "Content-Type": file.contentType },
    });
  });
}
