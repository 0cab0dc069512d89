import { app, session } from "electron";
import { isPageUrl } from "./app-scheme";

/** Lets a Copy button write to the clipboard. Reading it stays denied. */
const COPYING = "clipboard-sanitized-write";

function isAllowed(permission: string, requestingUrl = ""): boolean {
  return permission === COPYING && isPageUrl(requestingUrl);
}

/** Denies what the workbench never needs. Must be called before a window is made. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_contents, permission, _origin, { requestingUrl }) =>
    isAllowed(permission, requestingUrl),
  );
  defaultSession.setPermissionRequestHandler((_contents, permission, reply, { requestingUrl }) =>
    reply(isAllowed(permission, requestingUrl)),
  );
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
