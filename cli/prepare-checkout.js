// Readies a clone for `npm start` and `npm test`: installs and builds, unless that is up to date.
// It runs before anything is installed, so it is JavaScript and uses Node's own modules only.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BUILD_INPUTS = [
  "presets",
  "sim-worker",
  "renderer",
  "electron",
  "cli",
  "electron.vite.config.ts",
  "float32.plugin.ts",
  "runtime.plugin.ts",
  "package.json",
  "package-lock.json",
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => name !== "node_modules")
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Runs `command` unless `stamp` shows that it last succeeded on the same `inputs`.
 * @param {{ label: string, command: string, inputs: string[], stamp: string }} task
 * @returns {void}
 */
function runIfStale({ label, command, inputs, stamp }) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  console.error(`${label}…`);
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`"${command}" failed. Its output is above.`);
    process.exit(1);
  }
  writeFileSync(stamp, digest);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Camfeel needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

runIfStale({
  label: "Installing packages",
  command: "npm ci --include=dev --no-audit --no-fund --loglevel=error",
  inputs: ["package-lock.json"],
  stamp: "node_modules/.camfeel-installed",
});
runIfStale({
  label: "Building",
  command: "npm run --silent build -- --logLevel warn",
  inputs: BUILD_INPUTS,
  stamp: "out/.built",
});
