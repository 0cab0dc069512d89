import { app, session } from "electron";
import { isPageUrl } from "./app-scheme";

/** Denies what the workbench never needs. Must be called before a window is made. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setPermissionRequestHandler((_contents, _permission, reply) => reply(false));
  defaultSession.on("will-download", (event) => event.preventDefault());
  // The spelling checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);

  app.on("web-contents-created", (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: "deny" }));
    contents.on("will-attach-webview", (event) => event.preventDefault());
    contents.on("will-navigate", (event) => {
      // The page may reload itself.
      if (!isPageUrl(event.url)) event.preventDefault();
    });
  });
}
