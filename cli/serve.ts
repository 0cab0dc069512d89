import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage } from "node:http";
import { basename, resolve } from "node:path";
import { InputError } from "../common/input-error";
import { FileError } from "../electron/node/file-error";
import { readUserFile } from "../electron/node/read-user-file";
import { SECURITY_HEADERS } from "../electron/node/security-headers";
import { readStaticFile } from "../electron/node/static-files";
import { listenOnLoopback, LOOPBACK } from "./listen";

interface ServeOptions {
  /** The folder of the built page. */
  root: string;
  /** 0 takes a free one. */
  port?: number;
  /** A file for the page to open. */
  file?: string;
}

interface BrowserHost {
  url: string;
  close(): Promise<void>;
}

interface SharedFile {
  token: string;
  path: string;
}

interface Reply {
  status: number;
  contentType: string;
  bytes: Uint8Array;
}

/**
 * A site that points its own name at this machine still sends that name, and is refused.
 * Any port passes, because an SSH tunnel may change it.
 */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const HEADERS = {
  ...SECURITY_HEADERS,
  Allow: "GET, HEAD",
  // The port outlives any one build, and the user's file is not for a cache to keep.
  "Cache-Control": "no-store",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
};

/**
 * Serves the workbench to a browser on this machine. It writes nothing.
 * @throws InputError for a port that cannot be had or a missing build; FileError for a bad `file`
 */
export async function serve({ root, port, file }: ServeOptions): Promise<BrowserHost> {
  if (!(await readStaticFile(root, "/"))) {
    throw new InputError(`The workbench is not built in ${root}. Run "npm run build".`);
  }
  // A mistyped name is better reported in the terminal than in a window.
  if (file !== undefined) await readUserFile(file);
  const token = randomBytes(16).toString("hex");
  const shared = file === undefined ? undefined : { token, path: resolve(file) };

  const server = createServer((request, response) => {
    answer(request, root, shared).then(
      ({ status, contentType, bytes }) => {
        const content = { "Content-Type": contentType, "Content-Length": bytes.length };
        // Node leaves the body out of a reply to HEAD.
        response.writeHead(status, { ...HEADERS, ...content }).end(bytes);
      },
      () => response.writeHead(500, HEADERS).end(),
    );
  });
  const address = `http://${LOOPBACK}:${await listenOnLoopback(server, port)}/`;

  return {
    url: shared
      ? `${address}?open=${shared.token}&name=${encodeURIComponent(basename(shared.path))}`
      : address,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}

async function answer(request: IncomingMessage, root: string, shared?: SharedFile): Promise<Reply> {
  if (!OWN_HOST.test(request.headers.host ?? "")) return refusal(403, "Unknown host.");
  if (request.method !== "GET" && request.method !== "HEAD") {
    return refusal(405, "This server only reads.");
  }
  const [path] = (request.url ?? "/").split("?");
  if (shared && path === `/file/${shared.token}`) return readShared(shared);

  const built = await readStaticFile(root, path);
  return built ? { status: 200, ...built } : refusal(404, "Not found.");
}

/** Read at each request, so that the page gets the file as it is now. */
async function readShared({ path }: SharedFile): Promise<Reply> {
  try {
    const bytes = await readUserFile(path);
    return { status: 200, contentType: "application/octet-stream", bytes };
  } catch (error) {
    if (error instanceof FileError) return refusal(404, error.message);
    throw error;
  }
}

function refusal(status: number, message: string): Reply {
  return { status, contentType: "text/plain; charset=utf-8", bytes: Buffer.from(message) };
}
