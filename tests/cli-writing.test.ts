import { spawnSync } from "node:child_process";
import { existsSync, linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { refuseOverwrite } from "../cli/overwrite";
import { writeAtomically } from "../electron/node/atomic-save";
import { camfeel, CLI, scratchFolder } from "./support/camfeel";

const folder = scratchFolder();
afterAll(folder.remove);
const at = (name) => join(folder.path, name);
const read = (path) => readFileSync(path, "utf8");

const GOALS = '// Chase\n{"version": 1, "goals": {"settleTime": 0.5 /* agreed */}}';
const preset = folder.write("chase.json", GOALS);

function expectRefusal(args, file, reason) {
  const before = read(file);
  const { status, stdout, stderr } = camfeel(...args);
  expect([status, stdout, read(file)]).toEqual([2, "", before]);
  expect(stderr).toBe(`${file} ${reason}. Choose another --out, or add --force to replace it.\n`);
}

test("match does not replace its recording", () => {
  const log = folder.write("run.csv", read("tests/cases/match-spring-k40.csv"));
  expectRefusal(["match", log, "--out", log], log, "is this command's input");
});

test("tune replaces its own preset only with --force, and keeps the comments", () => {
  const file = folder.write("in-place.json", GOALS);
  expectRefusal(["tune", file, "--out", file], file, "is this command's input");
  expect(camfeel("tune", file, "--out", file, "--force").status).toBe(0);
  expect(read(file)).toMatch(/^\/\/ Chase\n.*"stiffness".*"settleTime": 0.5,? \/\* agreed \*\//s);
});

test("a report replaces an old report, but a preset only with --force", () => {
  const out = folder.write("other.json", {});
  expectRefusal(["report", preset, "--out", out], out, "exists and is not a Camfeel report");
  expect(camfeel("report", preset, "--out", out, "--force").stdout).toContain("Wrote");
  expect(camfeel("report", folder.write("b.json", { name: "B" }), "--out", out).status).toBe(0);
  expect(read(out)).toContain("<title>B –");
});

test("export does not replace the export that it is reading", () => {
  const args = ["--engine", "three", "--out", at("three")];
  expect(camfeel("export", preset, ...args).status).toBe(0);
  const exported = at("three/preset.json");
  expectRefusal(["export", exported, ...args], exported, "is this command's input");
});

test("an input is known through links and other spellings of its path", async () => {
  symlinkSync("chase.json", at("soft.json"));
  linkSync(preset, at("hard.json"));
  symlinkSync(".", at("here"));
  for (const out of ["soft.json", "hard.json", "here/./chase.json"]) {
    await expect(
      refuseOverwrite([`${folder.path}/${out}`], { kind: "preset", inputs: [preset] }),
    ).rejects.toThrow(`is this command's input, ${preset}.`);
  }
});

test("a link through a folder that is not there leads to no other file", async () => {
  symlinkSync("missing/../chase.json", at("astray.json"));
  await expect(writeAtomically(at("astray.json"), "")).rejects.toThrow("folder does not exist");
  expect(read(preset)).toBe(GOALS);
});

test.each([
  ["preset", "another preset", GOALS, true],
  ["preset", "a preset with a mistake", '{"version": 1, "follow": {"stiffness": -4}}', true],
  ["preset", "a preset in UTF-16", Buffer.from(`\ufeff${GOALS}`, "utf16le"), true],
  ["report", "an empty file", "\n", true],
  ["preset", "a log", "t,x\n0,1\n", false],
  ["preset", "a package.json", '{"name": "game", "version": "1.0.0"}', false],
  ["preset", "another tool's settings", '{"version": 1, "layers": []}', false],
  ["preset", "an export", '{"format": "camfeel-export", "version": 1}', false],
  ["preset", "a GLB", Buffer.from([0x67, 0x6c, 0x54, 0x46, 2, 0, 0, 0, 0xff]), false],
  ["report", "a game's page", "<!doctype html><title>My game</title>", false],
])("whether a %s may replace %s", async (kind, _, content, isAllowed) => {
  const attempt = refuseOverwrite([folder.write("old", content)], { kind, inputs: [preset] });
  if (isAllowed) await expect(attempt).resolves.toBeUndefined();
  else await expect(attempt).rejects.toThrow(`is not a Camfeel ${kind}`);
});

describe.runIf(existsSync("/dev/full"))("when the system refuses", () => {
  /** In `script`, "$@" is the command. */
  function inShell(script, ...args) {
    const options = { cwd: folder.path, encoding: "utf8" };
    const run = spawnSync("sh", ["-c", script, "sh", process.execPath, CLI, ...args], options);
    return [run.status, run.stderr];
  }
  const TOO_LARGE = "it would be larger than this disk or account allows.\n";

  test("output to a full disk is one sentence", () => {
    expect(inShell('"$@" > /dev/full', "simulate", preset, "--csv")).toEqual([
      2,
      "Cannot write the output: the disk is full.\n",
    ]);
  });

  test("output whose last piece only partly fits is not a success", () => {
    expect(inShell('ulimit -f 1; "$@" > cut.txt', "simulate", "--help")).toEqual([
      2,
      `Cannot write the output: ${TOO_LARGE}`,
    ]);
  });

  test("a file that does not fit leaves the old one whole, and nothing beside it", () => {
    const out = folder.write("kept.json", GOALS);
    const before = readdirSync(folder.path);
    expect(inShell('ulimit -f 0; "$@"', "tune", preset, "--out", out)).toEqual([
      2,
      `Cannot write ${out}: ${TOO_LARGE}`,
    ]);
    expect([read(out), readdirSync(folder.path)]).toEqual([GOALS, before]);
  });

  test("a full stderr does not turn bad input into a verdict", () => {
    expect(inShell('"$@" 2> /dev/full', "check", "--wrong")).toEqual([2, ""]);
  });
});
