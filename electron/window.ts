import { app, BrowserWindow, nativeTheme, screen } from "electron";
import type { DocumentStatus } from "./bridge";
import { readState, writeState } from "./node/state-file";
import { placeWindow, type WindowState } from "./node/window-state";

interface WindowFiles {
  preload: string;
  icon: string;
  /** Where the window's place is kept between runs. */
  state: string;
}

/** An empty, sandboxed window that opens where the last one closed. */
export function createWindow({ preload, icon, state: statePath }: WindowFiles): BrowserWindow {
  const displays = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()];
  const workAreas = displays.map(({ workArea }) => workArea);
  const { maximized, ...placement } = placeWindow(readState(statePath), workAreas);

  const window = new BrowserWindow({
    ...placement,
    minWidth: 1024,
    minHeight: 620,
    title: app.name,
    icon,
    // Shown until the page paints; the default, white, would flash in a dark theme.
    backgroundColor: nativeTheme.shouldUseDarkColors ? "#14161a" : "#ffffff",
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (maximized) window.maximize();
  // Started from npm, the app would have Electron's own icon in the Dock.
  if (!app.isPackaged) app.dock?.setIcon(icon);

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
  // A window's own focus does not take macOS away from the terminal that asked for it.
  if (process.platform === "darwin") app.focus({ steal: true });
}
