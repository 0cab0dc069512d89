// This proves the configuration and the archive, not that the app starts.
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { runInNewContext } from "node:vm";
import { beforeAll, describe, expect, inject, test, vi } from "vitest";
import { parse } from "yaml";
import { scratchFolder } from "../support/camfeel";
import { APP_FILES, withoutHashes } from "./built-files";
import { npm } from "./commands";

const { copy } = inject("packed");
const config = parse(readFileSync("electron-builder.yml", "utf8"));

// The builder's own readers for the two formats that it writes.
const builderRequire = createRequire(createRequire(import.meta.url).resolve("app-builder-lib"));
const asar = builderRequire("@electron/asar");
const { FuseV1Options, getCurrentFuseWire } = builderRequire("@electron/fuses");

/** As in the real binary: a marker, the block's version, its length and Electron's defaults. */
const FUSES = "dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09101100011";

/** Stands in for fpm, the tool that makes the deb, and keeps what it was given to put in it. */
const FPM = `#!/bin/sh
while [ $# -gt 0 ]; do
  case $1 in
    --package) : > "$2" ;;
    --after-install) cp "$2" "$0.postinst" ;;
    *.desktop) cp "\${1%%=*}" "$0.desktop" ;;
  esac
  shift
done
`;

describe.runIf(process.platform === "linux")("npm run dist, on a stand-in for Electron", () => {
  let app, archive, archived, fpm;
  const read = (path) => asar.extractFile(archive, path).toString();

  beforeAll(async () => {
    const standIn = scratchFolder();
    standIn.write("electron", `#!/bin/sh\n# ${FUSES}\n`);
    standIn.write("version", builderRequire("electron/package.json").version);
    const tools = scratchFolder();
    fpm = tools.write("fpm", FPM);
    chmodSync(fpm, 0o755);
    vi.stubEnv("CUSTOM_FPM_PATH", fpm);
    await npm(copy, "run", "dist", "--", "--linux", "deb", `-c.electronDist=${standIn.path}`);
    const unpacked = readdirSync(join(copy, "dist")).find((name) => name.endsWith("-unpacked"));
    app = join(copy, "dist", unpacked);
    archive = join(app, "resources/app.asar");
    archived = asar
      .listPackage(archive)
      .map((path) => path.slice(1))
      .filter((path) => !asar.statFile(archive, path).files);
    return () => [standIn, tools].forEach(({ remove }) => remove());
  });

  test("archives the shell, the preload, the page and its worker, and nothing else", () => {
    expect(withoutHashes(archived)).toEqual(APP_FILES);
  });

  test("gives a main process that imports only Electron, Node and files in the archive", () => {
    const { main, type } = JSON.parse(read("package.json"));
    const beyondNode = (file) =>
      [...read(file).matchAll(/^import .*"(.+)";$/gm)].flatMap(([, name]) => {
        if (name.startsWith(".")) return beyondNode(posix.join(posix.dirname(file), name));
        return isBuiltin(name) ? [] : [name];
      });
    expect([type, beyondNode(main)]).toEqual(["module", ["electron"]]);
  });

  test("gives a preload that runs as a sandbox runs it: a script that can require only Electron", () => {
    const world = {};
    const contextBridge = { exposeInMainWorld: (name, value) => (world[name] = value) };
    const require = (name) => (expect(name).toBe("electron"), { contextBridge });
    runInNewContext(read("out/preload/preload.cjs"), { require });
    expect(world.camfeel.save).toBeTypeOf("function");
  });

  test("sets the fuses", async () => {
    const wire = await getCurrentFuseWire(join(app, "camfeel"));
    const fuses = {
      RunAsNode: "0",
      EnableNodeOptionsEnvironmentVariable: "0",
      EnableNodeCliInspectArguments: "0",
      EnableEmbeddedAsarIntegrityValidation: "1",
      OnlyLoadAppFromAsar: "1",
      GrantFileProtocolExtraPrivileges: "0",
    };
    const stateOf = (name) => [name, String.fromCharCode(wire[FuseV1Options[name]])];
    expect(Object.fromEntries(Object.keys(fuses).map(stateOf))).toEqual(fuses);
  });

  test("puts the licences where a person can read them", () => {
    const beside = (name) => readFileSync(join(app, "resources", name), "utf8");
    expect(beside("LICENSE.camfeel.txt")).toBe(readFileSync("LICENSE", "utf8"));
    expect(beside("THIRD-PARTY-NOTICES.txt")).toContain("SIL OPEN FONT LICENSE");
  });

  test("names the app alike to the installers and to Linux desktops", () => {
    expect(JSON.parse(read("package.json")).desktopName).toBe(`${config.appId}.desktop`);
  });

  test("gives the deb an AppArmor profile that allows the installed program its sandbox", () => {
    expect(config.linux.target).toContain("deb");
    expect(readFileSync(join(app, "resources/apparmor-profile"), "utf8")).toMatch(
      /"\/opt\/Camfeel\/camfeel".*\{\s+userns,/,
    );
    expect(readFileSync(`${fpm}.postinst`, "utf8")).toContain("/etc/apparmor.d/camfeel");
  });

  test("offers to open text files on Linux, with the sandbox on and no claim on JSON", () => {
    expect(readFileSync(`${fpm}.desktop`, "utf8").split("\n")).toEqual(
      expect.arrayContaining(["Exec=/opt/Camfeel/camfeel %U", "MimeType=text/plain;"]),
    );
  });

  test("finds the icons, up to the 1024 pixels that macOS shows", async () => {
    const { convertIcon, getPngSize } = builderRequire("./util/iconConverter");
    const request = { sources: [config.icon], fallbackSources: [], roots: [copy], format: "set" };
    const { icons } = await convertIcon(request);
    expect(await Promise.all(icons.map(({ file }) => getPngSize(file)))).toEqual(
      [256, 1024].map((size) => ({ width: size, height: size })),
    );
  });
});

test("the Windows installer joins Open with, sets no default, and undoes what it writes", () => {
  const script = readFileSync(config.nsis.include, "utf8");
  const extensionKeys = (verb) =>
    [...script.matchAll(new RegExp(`${verb} \\S+ "Software.Classes.(\\..*?)"`, "g"))].map(
      ([, key]) => key,
    );
  const joined = [".json\\OpenWithProgids", ".jsonc\\OpenWithProgids"];
  expect([extensionKeys("WriteRegStr"), extensionKeys("DeleteRegValue")]).toEqual([joined, joined]);
  expect(config.fileAssociations ?? config.win.fileAssociations).toBeUndefined();
});
