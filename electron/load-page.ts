import type { BrowserWindow } from "electron";
import { isPageUrl, PAGE_URL } from "./app-scheme";
import { exitWithFailure } from "./failure";

/** Chromium's code for a load that was cut short, by a reload or by closing the window. */
const ABORTED = -3;

const NOT_FOUND = 404;

/** Loads the workbench, and ends the app rather than leave an empty window. */
export function loadPage(window: BrowserWindow): void {
  const fail = (reason: string): void =>
    exitWithFailure(new Error(`The workbench did not load (${reason}). Install Camfeel again.`));

  window.webContents.on("did-fail-load", (_event, code, description, url, isMainFrame) => {
    if (isMainFrame && code !== ABORTED && isPageUrl(url)) fail(description);
  });
  // An answer of "not found" may count as a load that worked.
  window.webContents.on("did-navigate", (_event, _url, status) => {
    if (status === NOT_FOUND) fail("its files are missing");
  });
  // This also rejects when the page crashes, which is recovered from.
  window.loadURL(PAGE_URL).catch(() => undefined);
}
