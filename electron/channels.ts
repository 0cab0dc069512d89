/** Calls from the page to the shell. */
export type RequestChannel =
  | "open-with-dialog"
  | "open-dropped"
  | "open-recent"
  | "recent-files"
  | "save"
  | "save-as"
  | "export-file"
  | "choose-folder"
  | "export-folder"
  | "set-status"
  | "close"
  | "ready-for-files";

/** Messages from the shell to the page. */
export const COMMAND_CHANNEL = "command";
export const OPEN_CHANNEL = "open";
