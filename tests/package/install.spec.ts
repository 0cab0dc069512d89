import { spawn } from "node:child_process";
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium as browserType } from "@playwright/test";
import { beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/camfeel";
import { chromium, skipReason } from "../support/programs";
import { room } from "../support/scenes";
import { APP_FILES, withoutHashes } from "./built-files";
import { npm, run, userEnvironment } from "./commands";

const { tarball, gitUrl } = inject("packed");

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());

/** Critically damped with ω = 8 rad/s, `t` seconds after a step of 10 m. */
const stepResponse = (t) => 10 * (1 - (1 + 8 * t) * Math.exp(-8 * t));

describe.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])("installed from %s", (_route, source) => {
  let project, installed, command, electron;
  const camfeel = (args, env) => run(project.path, command, args, env);
  const read = (path) => readFileSync(join(installed, path), "utf8");

  beforeAll(async () => {
    project = scratchFolder();
    project.write("package.json", "{}");
    project.write("step.json", { timestep: { mode: "frame" }, follow: { stiffness: 64 } });
    await npm(project.path, "install", source);
    installed = realpathSync(join(project.path, "node_modules/camfeel"));
    command = join(project.path, "node_modules/.bin/camfeel");
    electron = join(project.path, "node_modules/electron");
    // Whatever goes wrong below, nothing can start Electron's download.
    for (const name of ["install.js", "index.js"]) writeFileSync(join(electron, name), "throw 1");
    return project.remove;
  });

  /** Runs `camfeel --browser` until the test ends, and gives the URL that it prints. */
  async function openWorkbench(...args) {
    const env = userEnvironment({ DISPLAY: "", WAYLAND_DISPLAY: "" });
    const options = { cwd: project.path, env, stdio: ["ignore", "pipe", "inherit"] };
    const child = spawn(command, ["--browser", "--port", "0", ...args], options);
    onTestFinished(() => child.kill());
    for await (const line of createInterface(child.stdout)) return line;
    throw new Error("The command ended without printing a URL.");
  }

  test("the package holds the build, the library and the licences, and nothing else", () => {
    const library = filesIn("presets/library").map((name) => `presets/library/${name}`);
    const expected = [
      ...APP_FILES,
      ...library,
      "LICENSE",
      "README.md",
      "out/main/THIRD-PARTY-NOTICES.txt",
      "out/main/cli.js",
      "out/main/runtime/camfeel.d.ts",
      "out/main/runtime/camfeel.js",
      "out/renderer/THIRD-PARTY-NOTICES.txt",
      "presets/preset.schema.json",
    ];
    expect(withoutHashes(filesIn(installed))).toEqual(expected.sort());
  });

  test.each([
    ["the command", "main", "commander/LICENSE"],
    ["the page", "renderer", "three/LICENSE"],
    ["only the worker", "renderer", "yaml/LICENSE"],
    ["only a style sheet", "renderer", "@fontsource-variable/inter/LICENSE"],
  ])("the notices give the whole licence of a package that %s imports", (_user, part, file) => {
    const licence = readFileSync(join("node_modules", file), "utf8").trim();
    expect(read(`out/${part}/THIRD-PARTY-NOTICES.txt`)).toContain(licence);
  });

  test("camfeel --browser serves every built file", async () => {
    const url = await openWorkbench();
    const root = join(installed, "out/renderer");
    expect(await (await fetch(url)).text()).toBe(read("out/renderer/index.html"));
    for (const name of filesIn(root)) {
      const served = Buffer.from(await (await fetch(url + name)).arrayBuffer());
      expect(served.equals(readFileSync(join(root, name))), name).toBe(true);
    }
  });

  // A browser is dear, so only the route that builds from nothing gets one.
  if (source === gitUrl)
    test("the page that it serves opens the file and simulates it", async ({ skip }) => {
      if (!chromium) skip(skipReason("Chromium"));
      project.write("slow.json", { follow: { stiffness: 1, dampingRatio: 1 } });
      // The view needs no test here, and drawing it in software is most of the cost.
      const args = ["--disable-3d-apis"];
      const browser = await browserType.launch({ executablePath: chromium, args });
      onTestFinished(() => browser.close());
      const page = await browser.newPage({ reducedMotion: "reduce" });
      await page.goto(await openWorkbench("slow.json"));
      // (1 + t)·exp(−t) falls to 2% at t = 5.83 s.
      const settle = () => page.getByTestId("figure-settle").textContent();
      await expect.poll(settle, { timeout: 60_000 }).toMatch(/5\.8\d\ss/);
    });

  test("camfeel hands the app to the Electron that npm installed beside it", async () => {
    mkdirSync(join(electron, "dist"));
    const binary = join(electron, "dist/stand-in");
    writeFileSync(binary, `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.args"\n`);
    chmodSync(binary, 0o755);
    writeFileSync(join(electron, "path.txt"), "stand-in");
    await camfeel(["step.json"], { DISPLAY: ":stand-in" });
    const file = realpathSync(join(project.path, "step.json"));
    expect(readFileSync(`${binary}.args`, "utf8")).toBe(`${installed}\n${file}\n`);
  });

  test.each(["draco", "meshopt"])(
    "camfeel inspect decodes a level compressed by %s",
    async (compression) => {
      project.write("room.glb", Buffer.from(await room().glb(compression)));
      const { items } = JSON.parse(await camfeel(["inspect", "room.glb", "--json"]));
      expect(items[0].triangles).toBe(14);
    },
  );

  test("camfeel simulate follows the closed form", async () => {
    const { position } = JSON.parse(await camfeel(["simulate", "step.json", "--json"]));
    expect(position[30][0]).toBeCloseTo(stepResponse(0.5), 9);
  });

  test("camfeel export writes a preset that camfeel/runtime runs", async () => {
    await camfeel(["export", "step.json", "--engine", "three", "--out", "three"]);
    const game = project.write(
      "game.mjs",
      `import { readFileSync } from "node:fs";
      import { CameraRig, RigInput } from "camfeel/runtime";
      const rig = new CameraRig(JSON.parse(readFileSync("three/preset.json", "utf8")));
      const input = new RigInput();
      let pose = rig.update(input, 0);
      for (let frame = 1; frame <= 600; frame++) {
        input.position.x = (6 * frame) / 60;
        pose = rig.update(input, 1 / 60);
      }
      console.log(input.position.x - pose.position.x);`,
    );
    // The steady lag at 6 m/s is 2ζV/ω.
    expect(Number(await run(project.path, process.execPath, [game]))).toBeCloseTo(12 / 8, 9);
  });

  test("camfeel/preset.schema.json resolves to the schema", async () => {
    const script = "JSON.stringify(require('camfeel/preset.schema.json'))";
    expect(JSON.parse(await run(project.path, process.execPath, ["--print", script]))).toEqual(
      JSON.parse(readFileSync("presets/preset.schema.json", "utf8")),
    );
  });
});
