import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { app } from "electron";

/** The `appId` in electron-builder.yml, which the installer gives to its shortcuts. */
const APP_ID = "dev.camfeel.app";

function useUserData(folder: string): void {
  mkdirSync(folder, { recursive: true });
  app.setPath("userData", folder);
}

/** Says which app this is. Must come before the single-instance lock, which belongs to its data. */
export function settleIdentity(): void {
  const installedOnWindows = process.platform === "win32" && app.isPackaged;
  // Otherwise the window would not join its pinned shortcut on the taskbar.
  if (installedOnWindows) app.setAppUserModelId(APP_ID);

  const chosen = process.env.CAMFEEL_USER_DATA;
  if (chosen) useUserData(resolve(chosen));
  // There the lock also goes by the program's name, so it would not keep Camfeel.exe and npm's
  // electron.exe from running at once on one store of recovery copies.
  else if (installedOnWindows) useUserData(`${app.getPath("userData")} Desktop`);
}
