// Importing the `electron` package from Node starts a download with no time limit, so its files
// are read instead.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { type Ending, runProgram } from "./run-program";

/** The folder of the `electron` package that the app at `appRoot` would import. */
export function findElectronPackage(appRoot: string): string | undefined {
  try {
    const require = createRequire(resolve(appRoot, "package.json"));
    return dirname(require.resolve("electron/package.json"));
  } catch {
    return undefined;
  }
}

/** The binary's path, if it is on disk. This downloads nothing. */
export function findElectronBinary(appRoot: string): string | undefined {
  const folder = findElectronPackage(appRoot);
  const name = folder && recordedName(folder);
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const binary = override
    ? resolve(override, name || usualName())
    : folder && name && join(folder, "dist", name);
  return binary && existsSync(binary) ? binary : undefined;
}

/** Runs the package's own installer, for at most `timeout` milliseconds. */
export function downloadElectron(packageFolder: string, timeout: number): Promise<Ending> {
  // Without this the installer ignores HTTPS_PROXY. With it and no proxy, it connects directly.
  const env = { ...process.env, ELECTRON_GET_USE_PROXY: "true" };
  return runProgram(process.execPath, [join(packageFolder, "install.js")], { env, timeout });
}

/** What to do, if Chromium's `complaint` is that the system denies it a sandbox. */
export function sandboxCure(binary: string, complaint: string): string | undefined {
  if (!/SUID sandbox helper|No usable sandbox/.test(complaint)) return undefined;
  const helper = `'${join(dirname(binary), "chrome-sandbox").replaceAll("'", "'\\''")}'`;
  return [
    "To get the desktop app, install Camfeel's .deb package, or run these two commands once:",
    `  sudo chown root ${helper}`,
    `  sudo chmod 4755 ${helper}`,
  ].join("\n");
}

/** Editors built on Electron leak ELECTRON_RUN_AS_NODE, under which the binary opens no window. */
export function electronEnvironment(): NodeJS.ProcessEnv {
  const { ELECTRON_RUN_AS_NODE, ...environment } = process.env;
  return environment;
}

/** The installer writes `path.txt` last, so it is absent until a download has succeeded. */
function recordedName(packageFolder: string): string | undefined {
  const record = join(packageFolder, "path.txt");
  return existsSync(record) ? readFileSync(record, "utf8").trim() : undefined;
}

function usualName(): string {
  if (process.platform === "darwin") return "Electron.app/Contents/MacOS/Electron";
  return process.platform === "win32" ? "electron.exe" : "electron";
}
