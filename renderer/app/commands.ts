import { LIBRARY } from "../../presets/library";
import { createPreset } from "../../presets/schema/preset";
import { doc } from "../document/document.svelte";
import { exportCsv, exportPng, exportPreset, exportReport } from "../document/exports";
import { open, save, startFrom } from "../document/files";
import { exportSession } from "../export/export-session.svelte";
import { host } from "../host/current";
import type { MenuCommand } from "../host/host";
import { unsavedPrompt } from "./unsaved-prompt.svelte";

export type CommandName = Exclude<MenuCommand, `${string}-and-close`>;

export interface Command {
  label: string;
  /** Pressed with Ctrl, or Cmd on macOS. A capital letter needs Shift too. */
  key?: string;
  run: () => unknown;
}

/** While a field holds text that is not yet entered, undo belongs to that text. */
export function isTyping(): boolean {
  return document.activeElement?.matches("[data-typing='true']") ?? false;
}

function newPreset(): Promise<boolean> {
  const { framing, scenarios } = LIBRARY[0];
  const { offset, aimOffset, pivot } = framing;
  return startFrom(
    createPreset({ framing: { offset, aimOffset, pivot }, scenarios: scenarios.slice(0, 2) }),
  );
}

/** What the menus and shortcuts of both hosts can do. */
export const COMMANDS: Record<CommandName, Command> = {
  new: { label: "New", run: newPreset },
  open: { label: "Open or import…", key: "o", run: () => open(() => host.pickFile()) },
  save: { label: "Save", key: "s", run: () => save() },
  "save-as": { label: "Save As…", key: "S", run: () => save({ asNew: true }) },
  "export-engine": { label: "For an engine…", key: "e", run: () => (exportSession.isOpen = true) },
  "export-report": { label: "Report as HTML", run: exportReport },
  "export-preset": { label: "Preset as JSON", run: exportPreset },
  "export-csv": { label: "Traces as CSV", run: exportCsv },
  "export-png": { label: "Traces as PNG", run: exportPng },
  undo: {
    label: "Undo",
    key: "z",
    run: () => (isTyping() ? document.execCommand("undo") : doc.undo()),
  },
  redo: {
    label: "Redo",
    key: "Z",
    run: () => (isTyping() ? document.execCommand("redo") : doc.redo()),
  },
};

export function runCommand(name: CommandName): void {
  if (unsavedPrompt.answer) return;
  // Leaving the field enters its text, so that a save holds what is on screen.
  if (isTyping() && name !== "undo" && name !== "redo") {
    (document.activeElement as HTMLElement).blur();
  }
  void COMMANDS[name].run();
}

export function shortcutLabel({ key }: Pick<Command, "key">): string {
  if (!key) return "";
  const shift = key !== key.toLowerCase();
  return /Mac/.test(navigator.userAgent)
    ? `${shift ? "⇧" : ""}⌘${key.toUpperCase()}`
    : `Ctrl+${shift ? "Shift+" : ""}${key.toUpperCase()}`;
}
