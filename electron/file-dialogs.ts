import { homedir } from "node:os";
import { dirname, extname, join } from "node:path";
import { app, type BrowserWindow, dialog, type FileFilter } from "electron";
import { plainFileName } from "../common/file-name";
import type { RecentFiles } from "./node/recent-files";

const ALL_FILES: FileFilter = { name: "All files", extensions: ["*"] };
const PRESETS: FileFilter = { name: "Camfeel presets", extensions: ["json", "jsonc"] };

/** The system's dialogs. Each gives the path that the user chose, or `null` on Cancel. */
export class FileDialogs {
  readonly #window: BrowserWindow;
  readonly #recent: RecentFiles;
  #lastFolder: string | undefined;

  constructor(window: BrowserWindow, recent: RecentFiles) {
    this.#window = window;
    this.#recent = recent;
    recent.on("change", () => (this.#lastFolder = undefined));
  }

  async chooseToOpen(): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.#window, {
      defaultPath: this.#startFolder(),
      // A log may be called anything, and is known by its content.
      filters: [ALL_FILES, PRESETS],
      properties: ["openFile"],
    });
    return canceled ? null : (filePaths.at(0) ?? null);
  }

  async chooseToWrite(suggestedName: string): Promise<string | null> {
    // The page must not steer the dialog to another folder.
    const name = plainFileName(suggestedName);
    const extension = extname(name).slice(1);
    const sameKind = { name: `${extension.toUpperCase()} files`, extensions: [extension] };
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      defaultPath: join(this.#startFolder(), name),
      filters: extension ? [sameKind, ALL_FILES] : [ALL_FILES],
      properties: ["createDirectory", "showOverwriteConfirmation"],
    });
    if (canceled || !filePath) return null;
    this.#lastFolder = dirname(filePath);
    return filePath;
  }

  async chooseFolder(): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.#window, {
      defaultPath: this.#startFolder(),
      buttonLabel: "Export Here",
      properties: ["openDirectory", "createDirectory"],
    });
    return canceled ? null : (filePaths.at(0) ?? null);
  }

  /** Wherever the user last opened, saved or exported. */
  #startFolder(): string {
    const newest = this.#recent.files.at(0);
    return this.#lastFolder ?? (newest ? dirname(newest.path) : documentsFolder());
  }
}

/** Electron throws if the system cannot find it, as when it has been moved to a drive now gone. */
function documentsFolder(): string {
  try {
    return app.getPath("documents");
  } catch {
    return homedir();
  }
}
