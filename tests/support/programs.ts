import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of `names` that is on the PATH or, given as a full path, exists. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => (/[\\/]/.test(name) ? [name] : folders.map((dir) => join(dir, name))))
    .find((path) => existsSync(path));
}

/** Why tests that need `program` are skipped. In CI a missing program is a failure instead. */
export function skipReason(program) {
  const reason = `${program} is not installed`;
  if (process.env.CAMFEEL_REQUIRE_PROGRAMS) throw new Error(reason);
  return reason;
}

export const chromium = findProgram(
  ...(process.env.CAMFEEL_CHROMIUM ? [process.env.CAMFEEL_CHROMIUM] : []),
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
);
