import { app, BrowserWindow, nativeTheme, screen } from "electron";
import type { DocumentStatus } from "./bridge";
import { readState, writeState } from "./node/state-file";
import { placeWindow, type WindowState } from "./node/window-state";

/** An empty, sandboxed window that opens where the last one closed. */
export function createWindow(preloadPath: string, statePath: string): BrowserWindow {
  const displays = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()];
  const workAreas = displays.map(({ workArea }) => workArea);
  const { maximized, ...placement } = placeWindow(readState(statePath), workAreas);

  const window = new BrowserWindow({
    ...placement,
    minWidth: 1024,
    minHeight: 620,
    title: app.name,
    // Shown until the page paints; the default, white, would flash in a dark theme.
    backgroundColor: nativeTheme.shouldUseDarkColors ? "#14161a" : "#ffffff",
    webPreferences: {
      preload: preloadPath,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (maximized) window.maximize();

  // The title comes from `showStatus`, not from the page's own.
  window.on("page-title-updated", (event) => event.preventDefault());
  window.on("close", () => {
    const state: WindowState = { ...window.getNormalBounds(), maximized: window.isMaximized() };
    writeState(statePath, state);
  });
  return window;
}

export function showStatus(window: BrowserWindow, { name, dirty }: DocumentStatus): void {
  if (process.platform === "darwin") {
    window.setTitle(name);
    window.setDocumentEdited(dirty);
  } else {
    window.setTitle(`${name}${dirty ? " •" : ""} – ${app.name}`);
  }
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
