import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { InputError } from "../common/input-error";
import { errorCode } from "../electron/node/file-error";

export const LOOPBACK = "127.0.0.1";

/** Fixed, because a browser keeps recovery copies by origin, and the port is part of that. */
const DEFAULT_PORTS = Array.from({ length: 10 }, (_, index) => 17320 + index);

const REFUSALS: Partial<Record<string, string>> = {
  EACCES: "is reserved by the system",
  EADDRINUSE: "is in use",
};

/**
 * Starts `server` on `port`, or else on the first default port that is free.
 * @returns the port that it listens on
 */
export async function listenOnLoopback(server: Server, port?: number): Promise<number> {
  let refusal: string | undefined;
  for (const candidate of port === undefined ? DEFAULT_PORTS : [port]) {
    try {
      await once(server.listen(candidate, LOOPBACK), "listening");
      return (server.address() as AddressInfo).port;
    } catch (error) {
      refusal = REFUSALS[errorCode(error) ?? ""];
      if (!refusal) throw error;
    }
  }
  const noneFree = `No port from ${DEFAULT_PORTS[0]} to ${DEFAULT_PORTS.at(-1)} is free`;
  const problem = port === undefined ? noneFree : `Port ${port} ${refusal}`;
  throw new InputError(`${problem}. Choose another with --port, or a free one with --port 0.`);
}
