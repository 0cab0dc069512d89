// The real npm and our real scripts, on a project whose build is a stand-in that takes no time.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../electron/node/temp-folder.test-support";
import { commitAll, npm, run } from "./commands";

const { name, version, type, bin, files, scripts } = JSON.parse(
  readFileSync("package.json", "utf8"),
);
const devDependencies = { "electron-vite": "file:tool" };
const tool = { name: "electron-vite", version, bin: { "electron-vite": "build.cjs" } };

const BUILD = `#!/usr/bin/env node
const fs = require("fs");
fs.appendFileSync("builds", "built\\n");
fs.rmSync("out/main", { recursive: true, force: true });
fs.mkdirSync("out/main", { recursive: true });
const source = fs.readFileSync("renderer/source", "utf8");
fs.copyFileSync("builds", "out/main/builds");
fs.writeFileSync("out/main/cli.js", "#!/usr/bin/env node\\nconsole.log('" + source + "')");`;

function freshClone(extraScripts = {}) {
  const manifest = {
    name,
    version,
    type,
    bin,
    files,
    scripts: { ...scripts, ...extraScripts },
    devDependencies,
  };
  const packages = {
    "": { name, version, devDependencies },
    "node_modules/electron-vite": { resolved: "tool", link: true },
    tool: { ...tool, dev: true },
  };
  const sources = ["build", "common", "presets", "runtimes", "sim-worker", "electron"];
  const unread = [...sources.map((name) => `${name}/a`), "electron.vite.config.ts"];
  const folder = tempFolder({
    ...Object.fromEntries(unread.map((path) => [path, ""])),
    "package.json": JSON.stringify(manifest),
    "package-lock.json": JSON.stringify({ name, version, lockfileVersion: 3, packages }),
    "cli/prepare-checkout.js": readFileSync("cli/prepare-checkout.js", "utf8"),
    "tool/package.json": JSON.stringify(tool),
    "tool/build.cjs": BUILD,
    "renderer/source": "first",
  });
  return {
    folder,
    start: async () => (await npm(folder, "start", "--silent")).trim(),
    edit: (source) => writeFileSync(join(folder, "renderer/source"), source),
    builds: () => readFileSync(join(folder, "builds"), "utf8").match(/built/g).length,
  };
}

test("npm start on a fresh clone builds once, and again after an edit", async () => {
  const { start, edit, builds } = freshClone();
  expect([await start(), builds()]).toEqual(["first", 1]);
  edit("second");
  expect([await start(), builds()]).toEqual(["second", 2]);
});

test("npm ci and then npm start install once and build once", async () => {
  // This runs before `prepare`, and another install would remove what it leaves.
  const { folder, start, builds } = freshClone({ postinstall: "touch node_modules/witness" });
  await npm(folder, "ci");
  const witness = join(folder, "node_modules/witness");
  expect([await start(), builds(), existsSync(witness)]).toEqual(["first", 1, true]);
});

test("npm pack does not ship a build made by hand from other sources", async () => {
  const { folder, edit } = freshClone();
  await npm(folder, "ci");
  edit("an experiment");
  await npm(folder, "run", "build");
  edit("first");
  await npm(folder, "pack");
  const unpack = ["-xzOf", `${name}-${version}.tgz`, "package/out/main/cli.js"];
  expect(await run(folder, "tar", unpack)).toContain("first");
});

test("updating only the lockfile installs and builds nothing", async () => {
  const { folder } = freshClone();
  await npm(folder, "install", "--package-lock-only");
  expect(["node_modules", "out"].filter((path) => existsSync(join(folder, path)))).toEqual([]);
});

test("a global install from git fetches the build's tools itself, and builds once", async () => {
  const { folder } = freshClone();
  const prefix = tempFolder();
  await npm(
    prefix,
    "install",
    "-g",
    "--install-links",
    "--prefix",
    prefix,
    await commitAll(folder),
  );
  expect(await run(prefix, join(prefix, "bin/camfeel"), [])).toBe("first\n");
  const builds = join(prefix, "lib/node_modules", name, "out/main/builds");
  expect(readFileSync(builds, "utf8")).toBe("built\n");
});
