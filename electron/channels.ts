import type { Bridge } from "./bridge";

/** Calls from the page to the shell. Each of the bridge's has a channel of its own name. */
export type RequestChannel = Exclude<keyof Bridge, `on${string}`> | "readyForFiles";

/** Messages from the shell to the page. */
export const COMMAND_CHANNEL = "command";
export const OPEN_CHANNEL = "open";
