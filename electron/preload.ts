import { contextBridge, ipcRenderer, webUtils } from "electron";
import type { Bridge } from "./bridge";
import { COMMAND_CHANNEL, OPEN_CHANNEL, type RequestChannel } from "./channels";

function request<Reply>(channel: RequestChannel, ...payload: unknown[]): Promise<Reply> {
  return ipcRenderer.invoke(channel, ...payload);
}

/** Empty for anything but a `File` that the user gave from disk: a script cannot forge one. */
function pathOfDropped(file: object): string {
  try {
    return webUtils.getPathForFile(file as File);
  } catch {
    return "";
  }
}

// Listeners get the payload alone, because the event would hand `ipcRenderer` to the page.
const bridge: Bridge = {
  openWithDialog: () => request("open-with-dialog"),
  openDropped: (file) => request("open-dropped", pathOfDropped(file)),
  openRecent: (id) => request("open-recent", id),
  recentFiles: () => request("recent-files"),
  save: (id, text) => request("save", id, text),
  saveAs: (suggestedName, text) => request("save-as", suggestedName, text),
  exportFile: (suggestedName, bytes) => request("export-file", suggestedName, bytes),
  chooseFolder: () => request("choose-folder"),
  exportFolder: (id, files, overwrite) => request("export-folder", id, files, overwrite),
  setStatus: (status) => void request("set-status", status),
  close: () => void request("close"),
  onCommand(listener) {
    ipcRenderer.on(COMMAND_CHANNEL, (_event, command) => listener(command));
  },
  onOpen(listener) {
    ipcRenderer.on(OPEN_CHANNEL, (_event, file) => listener(file));
    void request("ready-for-files");
  },
};

contextBridge.exposeInMainWorld("camfeel", bridge);
