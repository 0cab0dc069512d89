// The only way in from the page. Every sender and every payload is checked here.
import { isAbsolute } from "node:path";
import { ipcMain, type IpcMainInvokeEvent, type WebContents } from "electron";
import { isPageUrl } from "./app-scheme";
import type { DocumentStatus, FolderFile } from "./bridge";
import type { RequestChannel } from "./channels";
import type { FileDialogs } from "./file-dialogs";
import { isExportPath } from "./node/export-folder";
import { isRecord } from "./node/is-record";
import type { UserFiles } from "./node/user-files";
import type { Page } from "./page";

interface Shell {
  page: Page;
  files: UserFiles;
  dialogs: FileDialogs;
  close(): void;
}

type Handler = (...payload: unknown[]) => unknown;
type Check<T> = (value: unknown) => value is T;

const CANCELLED = { ok: true, value: null };

/** Answers the workbench in `contents`, and refuses everyone else. */
export function answerRequests(contents: WebContents, shell: Shell): void {
  for (const [channel, handler] of Object.entries(handlers(shell))) {
    ipcMain.handle(channel, (event, ...payload: unknown[]) => {
      if (!comesFromPage(event, contents)) throw new Error("This sender may not make requests.");
      return handler(...payload);
    });
  }
}

function comesFromPage({ sender, senderFrame }: IpcMainInvokeEvent, page: WebContents): boolean {
  if (sender !== page || !senderFrame) return false;
  return senderFrame.parent === null && isPageUrl(senderFrame.url);
}

function handlers({ page, files, dialogs, close }: Shell): Record<RequestChannel, Handler> {
  return {
    "open-with-dialog": checked([], async () => {
      const path = await dialogs.chooseToOpen();
      return path === null ? CANCELLED : files.open(path);
    }),
    // The one path that arrives here. The preload takes it from the drop, out of the page's reach.
    "open-dropped": checked([isText], (path) =>
      isAbsolute(path)
        ? files.open(path)
        : { ok: false, message: "That is not a file on disk. Save it to a folder first." },
    ),
    "open-recent": checked([isText], (id) => files.reopen(id)),
    "recent-files": checked([], () => files.recent()),
    save: checked([isText, isText], (id, text) => files.save(id, text)),
    "save-as": checked([isText, isText], async (suggestedName, text) => {
      const path = await dialogs.chooseToWrite(suggestedName);
      return path === null ? CANCELLED : files.saveAs(path, text);
    }),
    "export-file": checked([isText, isBytes], async (suggestedName, bytes) => {
      const path = await dialogs.chooseToWrite(suggestedName);
      return path === null ? CANCELLED : files.export(path, bytes);
    }),
    "choose-folder": checked([], async () => {
      const path = await dialogs.chooseFolder();
      return path === null ? CANCELLED : files.allowFolder(path);
    }),
    "export-folder": checked([isText, isFolderFiles, isFlag], (id, list, overwrite) =>
      files.exportFolder(id, list, overwrite),
    ),
    "set-status": checked([isStatus], ({ name, dirty }) =>
      page.setStatus({ name: displayName(name), dirty }),
    ),
    close: checked([], close),
    "ready-for-files": checked([], () => page.markReadyForFiles()),
  };
}

/** A handler that runs only when there is one argument for each check, and each passes. */
function checked<Payload extends unknown[]>(
  checks: { [Index in keyof Payload]: Check<Payload[Index]> },
  run: (...payload: NoInfer<Payload>) => unknown,
): Handler {
  return (...payload) => {
    const valid = payload.length === checks.length && checks.every((fits, i) => fits(payload[i]));
    if (!valid) throw new TypeError("This request is malformed.");
    return run(...(payload as Payload));
  };
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isFlag(value: unknown): value is boolean {
  return typeof value === "boolean";
}

function isFolderFiles(value: unknown): value is FolderFile[] {
  const isFile = (file: unknown): boolean =>
    isRecord(file) &&
    isText(file.path) &&
    isExportPath(file.path) &&
    isText(file.text) &&
    (file.kind === "source" || (file.kind === "data" && file.path.endsWith(".json")));
  return Array.isArray(value) && value.every(isFile);
}

function isBytes(value: unknown): value is Uint8Array {
  return value instanceof Uint8Array;
}

function isStatus(value: unknown): value is DocumentStatus {
  return isRecord(value) && isText(value.name) && typeof value.dirty === "boolean";
}

/** Characters. A longer name could push a prompt's buttons off the screen. */
const MAX_DISPLAY_NAME = 120;

function displayName(name: string): string {
  // Cutting by code unit could leave half an emoji.
  const start = name.slice(0, MAX_DISPLAY_NAME).replace(/\p{Cs}$/u, "");
  const shown = name.length > MAX_DISPLAY_NAME ? `${start}…` : name;
  return shown.replace(/\p{Cc}/gu, " ");
}
