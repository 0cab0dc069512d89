import { homedir } from "node:os";
import { dirname, extname, join } from "node:path";
import { app, type BrowserWindow, dialog, type FileFilter } from "electron";
import { plainFileName } from "../common/file-name";
import type { RecentFiles } from "./node/recent-files";

const ALL_FILES: FileFilter = { name: "All files", extensions: ["*"] };
const PRESETS: FileFilter = { name: "Camfeel presets", extensions: ["json", "jsonc"] };

/** The system's dialogs. Each gives the path that the user chose, or `null` on Cancel. */
export class FileDialogs {
  private lastFolder: string | undefined;

  constructor(
    private readonly window: BrowserWindow,
    private readonly recent: RecentFiles,
  ) {
    recent.on("change", () => (this.lastFolder = undefined));
  }

  chooseToOpen(): Promise<string | null> {
    // A log may be called anything, and is known by its content.
    return this.choose({ filters: [ALL_FILES, PRESETS], properties: ["openFile"] });
  }

  chooseFolder(): Promise<string | null> {
    return this.choose({
      buttonLabel: "Export Here",
      properties: ["openDirectory", "createDirectory"],
    });
  }

  async chooseToWrite(suggestedName: string): Promise<string | null> {
    // The page must not steer the dialog to another folder.
    const name = plainFileName(suggestedName);
    const extension = extname(name).slice(1);
    const sameKind = { name: `${extension.toUpperCase()} files`, extensions: [extension] };
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.startFolder(), name),
      filters: extension ? [sameKind, ALL_FILES] : [ALL_FILES],
      properties: ["createDirectory", "showOverwriteConfirmation"],
    });
    if (canceled || !filePath) return null;
    this.lastFolder = dirname(filePath);
    return filePath;
  }

  private async choose(options: Electron.OpenDialogOptions): Promise<string | null> {
    const placed = { ...options, defaultPath: this.startFolder() };
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, placed);
    return canceled ? null : (filePaths.at(0) ?? null);
  }

  /** Wherever the user last opened, saved or exported. */
  private startFolder(): string {
    const newest = this.recent.files.at(0);
    return this.lastFolder ?? (newest ? dirname(newest.path) : documentsFolder());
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
