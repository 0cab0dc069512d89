import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** Milliseconds. A browser that is still running after this long has started. */
const START_TIME = 10_000;

/** Left to itself, Chromium opens a window too narrow for three columns. */
const WINDOW_SIZE = "--window-size=1366,820";

const UNIX_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
  "brave-browser",
];
const MAC_NAMES = ["Google Chrome", "Chromium", "Microsoft Edge", "Brave Browser"];
const WINDOWS_PATHS = [
  "Google\\Chrome\\Application\\chrome.exe",
  "Microsoft\\Edge\\Application\\msedge.exe",
  "BraveSoftware\\Brave-Browser\\Application\\brave.exe",
];

/**
 * Shows `url` in a plain Chromium window if it can, and otherwise in the default browser.
 * @returns whether either started
 */
export async function openBrowser(url: string): Promise<boolean> {
  const chromium = chromiumCandidates().find((path) => existsSync(path));
  // Chromium refuses to start as root with its sandbox on.
  const switches = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  if (chromium && (await start(chromium, [...switches, WINDOW_SIZE, `--app=${url}`]))) return true;

  if (process.platform === "darwin") return start("open", [url]);
  if (process.platform !== "win32") return start("xdg-open", [url]);
  // `start` would need a shell, which reads the URL's ampersand as a second command.
  const system = join(process.env.SystemRoot ?? "C:\\Windows", "System32");
  return start(join(system, "rundll32.exe"), ["url.dll,FileProtocolHandler", url]);
}

function chromiumCandidates(): string[] {
  const { env, platform } = process;
  if (platform === "darwin") {
    return MAC_NAMES.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  }
  return platform === "win32"
    ? within([env.ProgramFiles, env["ProgramFiles(x86)"], env.LOCALAPPDATA], WINDOWS_PATHS)
    : within(env.PATH?.split(delimiter) ?? [], UNIX_NAMES);
}

function within(folders: (string | undefined)[], names: string[]): string[] {
  // An empty entry in PATH would mean the current folder.
  const absolute = folders.flatMap((folder) => (folder && isAbsolute(folder) ? [folder] : []));
  return names.flatMap((name) => absolute.map((folder) => join(folder, name)));
}

function start(command: string, args: string[]): Promise<boolean> {
  return new Promise((settle) => {
    // Detached, so that Ctrl+C here does not close the user's other browser windows.
    const child = spawn(command, args, { detached: true, stdio: "ignore" });
    const timer = setTimeout(() => finish(true), START_TIME);
    function finish(started: boolean): void {
      clearTimeout(timer);
      child.unref();
      settle(started);
    }
    child.once("error", () => finish(false));
    child.once("exit", (status) => finish(status === 0));
  });
}
