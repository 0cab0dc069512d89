// Readies a clone to be started, tested or packed: installs and builds, unless that is up to date.
// It runs before anything is installed, so it is JavaScript and uses Node's own modules only.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BUILD_INPUTS = [
  "build",
  "common",
  "presets",
  "runtimes",
  "sim-worker",
  "renderer",
  "electron",
  "cli",
  "electron.vite.config.ts",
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

/** @typedef {{ label: string, command: string, inputs: string[], stamp: string }} Task */

/** @type {Task} */
const INSTALL = {
  label: "Installing packages",
  // Scripts are off so that `prepare` does not come back here. The outer npm's settings reach this
  // one through the environment, and those of `npm install -g` and `npm pack --dry-run` must not.
  command:
    "npm ci --include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund --loglevel=error",
  inputs: ["package-lock.json"],
  stamp: "node_modules/.camfeel-installed",
};

/** @type {Task} */
const BUILD = {
  label: "Building",
  command: "npm run --silent --no-global build -- --logLevel warn",
  inputs: BUILD_INPUTS,
  // Every build empties this folder, so one made by hand from other sources leaves no stamp.
  stamp: "out/main/.built",
};

/**
 * @param {Task} task
 * @returns {string}
 */
function digestOf({ inputs }) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/**
 * Runs a task unless its stamp shows that it last succeeded on the same inputs.
 * @param {Task} task
 * @returns {void}
 */
function runIfStale(task) {
  const { label, command, stamp } = task;
  const digest = digestOf(task);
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

// As `prepare`, this runs at the end of npm's own install, which need not be done again.
const { npm_command, npm_config_dry_run, npm_config_package_lock_only } = process.env;
if (npm_command === "ci" || npm_command === "install") {
  if (npm_config_dry_run === "true" || npm_config_package_lock_only === "true") process.exit(0);
  // A global install from git brings none of the build's tools.
  if (existsSync("node_modules/electron-vite")) writeFileSync(INSTALL.stamp, digestOf(INSTALL));
}
runIfStale(INSTALL);
runIfStale(BUILD);
