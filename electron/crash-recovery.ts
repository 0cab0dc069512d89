import { type BrowserWindow, dialog } from "electron";

/** This many crashes within `CRASH_LOOP_SPAN` milliseconds will not be cured by reloading. */
const CRASH_LOOP_COUNT = 3;
const CRASH_LOOP_SPAN = 60_000;

const RECOVERY_NOTE = "Unsaved work comes back from its recovery copy.";

/** Reloads a page that has crashed, and offers to reload one that hangs. */
export function recoverFromCrashes(window: BrowserWindow): void {
  const { webContents } = window;
  let crashTimes: number[] = [];
  let hangPrompt: AbortController | undefined;

  function reload(): void {
    if (!window.isDestroyed()) webContents.reload();
  }

  async function askAfterCrashLoop(reason: string): Promise<void> {
    const { response } = await dialog.showMessageBox(window, {
      type: "error",
      message: `The workbench keeps stopping (${reason}).`,
      detail: RECOVERY_NOTE,
      buttons: ["Reload", "Quit"],
      cancelId: 1,
      noLink: true,
    });
    if (response === 0) reload();
    else if (!window.isDestroyed()) window.close();
  }

  async function askAfterHang(): Promise<void> {
    hangPrompt = new AbortController();
    const { response } = await dialog
      .showMessageBox(window, {
        type: "warning",
        message: "The workbench is not responding.",
        detail: RECOVERY_NOTE,
        buttons: ["Wait", "Reload"],
        cancelId: 0,
        noLink: true,
        signal: hangPrompt.signal,
      })
      .finally(() => (hangPrompt = undefined));
    // This counts as a crash, which reloads.
    if (response === 1 && !window.isDestroyed()) webContents.forcefullyCrashRenderer();
  }

  webContents.on("render-process-gone", (_event, { reason }) => {
    hangPrompt?.abort();
    const now = performance.now();
    crashTimes = [...crashTimes.filter((time) => now - time < CRASH_LOOP_SPAN), now];
    // Navigating from inside this event has crashed the main process in some Electron versions.
    setImmediate(() => {
      if (crashTimes.length < CRASH_LOOP_COUNT) reload();
      else if (!window.isDestroyed()) void askAfterCrashLoop(reason);
    });
  });
  webContents.on("unresponsive", () => {
    if (!hangPrompt) void askAfterHang();
  });
  webContents.on("responsive", () => hangPrompt?.abort());
}
