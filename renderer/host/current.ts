import type { Bridge } from "../../electron/bridge";
import { browserHost } from "./browser";
import { desktopHost } from "./desktop";
import type { Host } from "./host";

declare global {
  interface Window {
    /** Put there by the desktop shell's preload script. */
    camfeel?: Bridge;
  }
}

export const host: Host = window.camfeel ? desktopHost(window.camfeel) : browserHost();
