import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { errorCode } from "../electron/node/file-error";
import { UsageError } from "./usage-error";

export const LOOPBACK = "127.0.0.1";

/** Fixed, because a browser keeps recovery copies by origin, and the port is part of that. */
const FIRST_DEFAULT_PORT = 17320;
const LAST_DEFAULT_PORT = 17329;

const REFUSALS: Partial<Record<string, string>> = {
  EACCES: "is reserved by the system",
  EADDRINUSE: "is in use",
};

const ADVICE = "Choose another with --port, or a free one with --port 0.";

/**
 * Starts `server` on `port`, or else on the first default port that is free.
 * @returns the port that it listens on
 */
export async function listenOnLoopback(server: Server, port?: number): Promise<number> {
  if (port === undefined) return listenOnDefaultPort(server);
  const refusal = await tryPort(server, port);
  if (refusal) throw new UsageError(`Port ${port} ${refusal}. ${ADVICE}`);
  return (server.address() as AddressInfo).port;
}

async function listenOnDefaultPort(server: Server): Promise<number> {
  for (let port = FIRST_DEFAULT_PORT; port <= LAST_DEFAULT_PORT; port++) {
    if (!(await tryPort(server, port))) return port;
  }
  throw new UsageError(
    `No port from ${FIRST_DEFAULT_PORT} to ${LAST_DEFAULT_PORT} is free. ${ADVICE}`,
  );
}

/** Why the port cannot be had, or `undefined` once the server listens on it. */
async function tryPort(server: Server, port: number): Promise<string | undefined> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return undefined;
  } catch (error) {
    const refusal = REFUSALS[errorCode(error) ?? ""];
    if (!refusal) throw error;
    return refusal;
  }
}
