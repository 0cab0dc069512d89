import { EventEmitter } from "node:events";
import type { WebContents } from "electron";
import { isPageUrl } from "./app-scheme";
import type { DocumentStatus, MenuCommand, OpenedFile, Outcome } from "./bridge";
import { COMMAND_CHANNEL, OPEN_CHANNEL } from "./channels";

/** What the shell knows of the page in its window. A reload or a crash makes it `gone`. */
export class Page extends EventEmitter<{ status: [DocumentStatus]; gone: [] }> {
  /** `undefined` until the present page has reported. */
  status: DocumentStatus | undefined;
  private readyForFiles = false;
  private heldFiles: Outcome<OpenedFile>[] = [];

  constructor(private readonly contents: WebContents) {
    super();
    contents.on("render-process-gone", () => this.forget());
    contents.on("did-start-navigation", ({ url, isMainFrame, isSameDocument }) => {
      // A navigation to anywhere else starts too, but is then denied and leaves the page alive.
      if (isMainFrame && !isSameDocument && isPageUrl(url)) this.forget();
    });
  }

  setStatus(status: DocumentStatus): void {
    this.status = status;
    this.emit("status", status);
  }

  sendCommand(command: MenuCommand): void {
    this.send(COMMAND_CHANNEL, command);
  }

  /** Holds the file if the page is not listening yet. */
  sendFile(file: Outcome<OpenedFile>): void {
    if (this.readyForFiles) this.send(OPEN_CHANNEL, file);
    else this.heldFiles.push(file);
  }

  markReadyForFiles(): void {
    this.readyForFiles = true;
    for (const file of this.heldFiles.splice(0)) this.sendFile(file);
  }

  private send(channel: string, payload: unknown): void {
    if (this.contents.isDestroyed() || this.contents.isCrashed()) return;
    this.contents.send(channel, payload);
  }

  private forget(): void {
    this.status = undefined;
    this.readyForFiles = false;
    this.emit("gone");
  }
}
