import { join } from "node:path";
import { app } from "electron";
import { serveAppScheme } from "./app-scheme";
import { guardClose } from "./close-guard";
import { recoverFromCrashes } from "./crash-recovery";
import { FileDialogs } from "./file-dialogs";
import { loadPage } from "./load-page";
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

  const window = createWindow({
    preload: join(built, "preload", "preload.cjs"),
    icon: join(app.getAppPath(), "electron", "icons", "256x256.png"),
    state: join(userData, "window.json"),
  });
  const page = new Page(window.webContents);
  const recent = new RecentFiles(join(userData, "recent-files.json"));
  const files = new UserFiles(recent);
  const dialogs = new FileDialogs(window, recent);
  const open = (path: string): void => void files.open(path).then((file) => page.sendFile(file));

  page.on("status", (status) => showStatus(window, status));
  const close = guardClose(window, page, files);
  answerRequests(window.webContents, { page, files, dialogs, close });
  installMenu(recent, { send: (command) => page.sendCommand(command), open });
  recoverFromCrashes(window);
  loadPage(window);

  return {
    show(path) {
      if (window.isDestroyed()) return;
      bringForward(window);
      if (path !== undefined) open(path);
    },
  };
}
