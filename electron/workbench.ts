import { join } from "node:path";
import { app } from "electron";
import { PAGE_URL, serveAppScheme } from "./app-scheme";
import { guardClose } from "./close-guard";
import { recoverFromCrashes } from "./crash-recovery";
import { FileDialogs } from "./file-dialogs";
import { lockDown } from "./lockdown";
import { installMenu } from "./menu";
import { RecentFiles } from "./node/recent-files";
import { UserFiles } from "./node/user-files";
import { Page } from "./page";
import { answerRequests } from "./requests";
import { bringForward, createWindow, showStatus } from "./window";

export interface Workbench {
  /** Brings the window forward, and opens the file at `path` in it if one is given. */
  show(path?: string): void;
}

/** Puts the one window together. Must be called after the app is ready. */
export function openWorkbench(): Workbench {
  const built = join(app.getAppPath(), "out");
  const userData = app.getPath("userData");
  lockDown();
  serveAppScheme(join(built, "renderer"));

  const window = createWindow(join(built, "preload", "preload.cjs"), join(userData, "window.json"));
  const page = new Page(window.webContents);
  const recent = new RecentFiles(join(userData, "recent-files.json"));
  const files = new UserFiles(recent);
  const dialogs = new FileDialogs(window, recent);
  const open = (path: string): void => void files.open(path).then((file) => page.sendFile(file));

  page.on("status", (status) => showStatus(window, status));
  answerRequests(window.webContents, { page, files, dialogs, close: guardClose(window, page) });
  installMenu(recent, { send: (command) => page.sendCommand(command), open });
  recoverFromCrashes(window);
  window.loadURL(PAGE_URL).catch((error: unknown) => console.error(error));

  return {
    show(path) {
      if (window.isDestroyed()) return;
      bringForward(window);
      if (path !== undefined) open(path);
    },
  };
}
