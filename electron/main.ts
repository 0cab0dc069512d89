import { app } from "electron";
import { z } from "zod";
import { registerAppScheme } from "./app-scheme";
import { exitWithFailure } from "./failure";
import { settleIdentity } from "./identity";
import { fileArgument } from "./node/file-argument";
import { openWorkbench } from "./workbench";

function start(file: string | undefined): void {
  registerAppScheme();

  // Never awaited at the top level: `ready` comes only after this module has finished.
  const workbench = app.whenReady().then(openWorkbench).catch(exitWithFailure);
  const show = (path?: string): void => void workbench.then((opened) => opened?.show(path));

  if (file !== undefined) show(file);
  // Chromium reorders a second instance's arguments, so that instance sends the path as data.
  app.on("second-instance", (_event, _argv, _folder, data) => {
    show(z.object({ file: z.string() }).safeParse(data).data?.file);
  });
  // macOS may send this before `ready`.
  app.on("open-file", (event, path) => {
    event.preventDefault();
    show(path);
  });
  // On macOS too: there is one window, and this also completes a Quit that the prompt held up.
  app.on("window-all-closed", () => app.quit());
}

try {
  settleIdentity();
  const file = fileArgument(process.argv, Boolean(process.defaultApp));
  if (app.requestSingleInstanceLock({ file: file ?? null })) start(file);
  else app.quit();
} catch (error) {
  exitWithFailure(error);
}
