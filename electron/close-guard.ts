import { type BrowserWindow, dialog } from "electron";
import type { UserFiles } from "./node/user-files";
import type { Page } from "./page";

/** Milliseconds that a page has to let go once closing is decided. A hung one never would. */
const CLOSE_DEADLINE = 3000;

const SAVE = 0;
const DISCARD = 1;
const CANCEL = 2;

/**
 * Asks before a window with unsaved changes closes. Quitting closes the window, so it asks too.
 * @returns a function that closes the window without asking
 */
export function guardClose(window: BrowserWindow, page: Page, files: UserFiles): () => void {
  let decided = false;
  let waitingForWrites = false;
  let prompt: AbortController | undefined;

  function closeByDeadline(): void {
    const timer = setTimeout(() => window.destroy(), CLOSE_DEADLINE);
    window.once("closed", () => clearTimeout(timer));
  }

  async function ask(name: string): Promise<void> {
    prompt = new AbortController();
    const { response } = await dialog
      .showMessageBox(window, {
        type: "warning",
        message: `Save the changes to “${name}”?`,
        detail: "They will be lost if you don't.",
        buttons: ["Save", "Don't Save", "Cancel"],
        defaultId: SAVE,
        cancelId: CANCEL,
        noLink: true,
        signal: prompt.signal,
      })
      .finally(() => (prompt = undefined));

    // Saving has no deadline: it may show a dialog, or fail and leave the window open.
    if (response === SAVE) page.sendCommand("save-and-close");
    if (response === DISCARD) {
      page.sendCommand("discard-and-close");
      closeByDeadline();
    }
  }

  async function closeAfter(writing: Promise<unknown>): Promise<void> {
    waitingForWrites = true;
    await writing;
    waitingForWrites = false;
    if (!window.isDestroyed()) window.close();
  }

  window.on("close", (event) => {
    // A crashed page has no status, and its work is in the recovery copy.
    if (!decided && page.status?.dirty) {
      event.preventDefault();
      if (!prompt) void ask(page.status.name);
    } else if (files.writing && !waitingForWrites) {
      // Quitting would leave half an export. Should the disk hang, closing again goes ahead.
      event.preventDefault();
      void closeAfter(files.writing);
    } else {
      closeByDeadline();
    }
  });
  // The answer would reach a page that has not yet restored the document in question.
  page.on("gone", () => prompt?.abort());
  // A `beforeunload` veto shows no dialog in Electron, so it would only make the window stick.
  window.webContents.on("will-prevent-unload", (event) => event.preventDefault());

  return () => {
    decided = true;
    window.close();
  };
}
