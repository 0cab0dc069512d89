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
  openWithDialog: () => request("openWithDialog"),
  openDropped: (file) => request("openDropped", pathOfDropped(file)),
  openRecent: (id) => request("openRecent", id),
  recentFiles: () => request("recentFiles"),
  save: (id, text) => request("save", id, text),
  saveAs: (suggestedName, text) => request("saveAs", suggestedName, text),
  exportFile: (suggestedName, bytes) => request("exportFile", suggestedName, bytes),
  chooseFolder: () => request("chooseFolder"),
  exportFolder: (id, files, overwrite) => request("exportFolder", id, files, overwrite),
  setStatus: (status) => void request("setStatus", status),
  close: () => void request("close"),
  onCommand(listener) {
    ipcRenderer.on(COMMAND_CHANNEL, (_event, command) => listener(command));
  },
  onOpen(listener) {
    ipcRenderer.on(OPEN_CHANNEL, (_event, file) => listener(file));
    void request("readyForFiles");
  },
};

contextBridge.exposeInMainWorld("camfeel", bridge);
