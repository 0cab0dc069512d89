import { app, dialog } from "electron";

/** Unlike a process left running with no page, this lets the launcher fall back. */
export function exitWithFailure(error: unknown): undefined {
  console.error(error);
  // An installed app has no launcher, and no terminal in which the reason would be seen.
  if (app.isPackaged) dialog.showErrorBox(`${app.name} cannot start`, String(error));
  app.exit(1);
}
