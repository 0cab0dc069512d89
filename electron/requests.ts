// The only way in from the page. Every sender and every payload is checked here.
import { isAbsolute } from "node:path";
import { ipcMain, type IpcMainInvokeEvent, type WebContents } from "electron";
import { z } from "zod";
import { isPageUrl } from "./app-scheme";
import type { RequestChannel } from "./channels";
import type { FileDialogs } from "./file-dialogs";
import { isExportPath } from "./node/export-folder";
import type { UserFiles } from "./node/user-files";
import type { Page } from "./page";

interface Shell {
  page: Page;
  files: UserFiles;
  dialogs: FileDialogs;
  close(): void;
}

type Handler = (...payload: unknown[]) => unknown;

const TEXT = z.string();
const BYTES = z.instanceof(Uint8Array);
const STATUS = z.object({ name: TEXT, dirty: z.boolean() });
const FOLDER_FILE = z
  .object({ path: TEXT.refine(isExportPath), text: TEXT, kind: z.enum(["data", "source"]) })
  .refine(({ kind, path }) => kind === "source" || path.endsWith(".json"));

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
    openWithDialog: checked([], () => ifChosen(dialogs.chooseToOpen(), (path) => files.open(path))),
    // The one path that arrives here. The preload takes it from the drop, out of the page's reach.
    openDropped: checked([TEXT], (path) =>
      isAbsolute(path)
        ? files.open(path)
        : { ok: false, message: "That is not a file on disk. Save it to a folder first." },
    ),
    openRecent: checked([TEXT], (id) => files.reopen(id)),
    recentFiles: checked([], () => files.recent()),
    save: checked([TEXT, TEXT], (id, text) => files.save(id, text)),
    saveAs: checked([TEXT, TEXT], (suggestedName, text) =>
      ifChosen(dialogs.chooseToWrite(suggestedName), (path) => files.saveAs(path, text)),
    ),
    exportFile: checked([TEXT, BYTES], (suggestedName, bytes) =>
      ifChosen(dialogs.chooseToWrite(suggestedName), (path) => files.export(path, bytes)),
    ),
    chooseFolder: checked([], () =>
      ifChosen(dialogs.chooseFolder(), (path) => files.allowFolder(path)),
    ),
    exportFolder: checked([TEXT, z.array(FOLDER_FILE), z.boolean()], (id, list, overwrite) =>
      files.exportFolder(id, list, overwrite),
    ),
    setStatus: checked([STATUS], ({ name, dirty }) =>
      page.setStatus({ name: displayName(name), dirty }),
    ),
    close: checked([], close),
    readyForFiles: checked([], () => page.markReadyForFiles()),
  };
}

/** A handler that runs only when there is one argument for each schema, and each fits. */
function checked<Schemas extends [] | [z.ZodType, ...z.ZodType[]]>(
  schemas: Schemas,
  run: (...payload: z.infer<z.ZodTuple<Schemas, null>>) => unknown,
): Handler {
  return (...payload) => {
    const { success } = z.tuple(schemas as [z.ZodType]).safeParse(payload);
    if (!success) throw new TypeError("This request is malformed.");
    return run(...(payload as Parameters<typeof run>));
  };
}

/** Cancelling a dialog is no failure. */
function ifChosen(dialog: Promise<string | null>, use: (path: string) => unknown): unknown {
  return dialog.then((path) => (path === null ? { ok: true, value: null } : use(path)));
}

/** Characters. A longer name could push a prompt's buttons off the screen. */
const MAX_DISPLAY_NAME = 120;

function displayName(name: string): string {
  // Cutting by code unit could leave half an emoji.
  const start = name.slice(0, MAX_DISPLAY_NAME).replace(/\p{Cs}$/u, "");
  const shown = name.length > MAX_DISPLAY_NAME ? `${start}…` : name;
  return shown.replace(/\p{Cc}/gu, " ");
}
