import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { FileError } from "../electron/node/file-error";
import { tempFolder } from "../electron/node/temp-folder.test-support";
import { launch } from "./launch";
import { serve } from "./serve";

vi.mock("./serve", { spy: true });

const PACKAGE = "node_modules/electron";
const AWKWARD_NAME = "-a $(b); 'c' & d.json";
const SERVED = expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/$/);

/** A stand-in that writes its arguments beside itself, one a line, and then runs `ending`. */
const program = (ending = "") => `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.args"\n${ending}\n`;
const electron = (ending) => ({
  [`${PACKAGE}/path.txt`]: "app/run",
  [`${PACKAGE}/dist/app/run`]: program(ending),
});

afterEach(async () => {
  for (const { type, value } of vi.mocked(serve).mock.settledResults) {
    if (type === "fulfilled") await value.close();
  }
  vi.mocked(serve).mockClear();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  process.exitCode = undefined;
});

/** An installed app with a stand-in `electron` package, on a desktop whose only PATH is `bin/`. */
function setUp(extraFiles = {}) {
  const files = {
    "package.json": "{}",
    "out/renderer/index.html": "home",
    [AWKWARD_NAME]: "{}",
    [`${PACKAGE}/package.json`]: "{}",
    [`${PACKAGE}/index.js`]: "throw new Error('Importing the package would start a download.')",
    [`${PACKAGE}/install.js`]: `
      require("fs").writeFileSync(__filename + ".args", "");
      console.error(new TypeError("fetch failed").stack);
      process.exit(1);`,
    "bin/xdg-open": program(),
    ...extraFiles,
  };
  const appRoot = tempFolder(files);
  for (const name of Object.keys(files)) chmodSync(join(appRoot, name), 0o755);

  vi.spyOn(process, "platform", "get").mockReturnValue("linux");
  vi.stubEnv("PATH", join(appRoot, "bin"));
  vi.stubEnv("DISPLAY", ":stand-in");
  vi.stubEnv("WAYLAND_DISPLAY", undefined);
  vi.stubEnv("ELECTRON_OVERRIDE_DIST_PATH", undefined);
  // With the clock stopped, no limit on a start or a download depends on this machine's speed.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const [stdout, stderr] = [[], []];
  vi.spyOn(console, "log").mockImplementation((line) => stdout.push(line));
  vi.spyOn(console, "error").mockImplementation((line) => stderr.push(line));

  return {
    appRoot,
    stdout,
    stderr,
    run: (options) =>
      launch({ appRoot, browser: false, port: 0, ...options }).finally(() => vi.useRealTimers()),
    /** `undefined` if the stand-in never ran. */
    argumentsOf(name) {
      const record = join(appRoot, `${name}.args`);
      return existsSync(record) ? readFileSync(record, "utf8").split("\n").slice(0, -1) : undefined;
    },
  };
}

// The stand-ins are shell scripts.
describe.skipIf(process.platform === "win32")("launch", () => {
  test("gives Electron the app and the file as absolute paths, and nothing else runs", async () => {
    const { run, appRoot, argumentsOf, stdout, stderr } = setUp(electron());
    const file = join(appRoot, AWKWARD_NAME);
    await run({ file: relative(process.cwd(), file) });
    expect(argumentsOf(`${PACKAGE}/dist/app/run`)).toEqual([appRoot, file]);
    expect(argumentsOf(`${PACKAGE}/install.js`)).toBeUndefined();
    expect([stdout, stderr]).toEqual([[], []]);
  });

  test("keeps ELECTRON_RUN_AS_NODE from Electron", async () => {
    const { run, argumentsOf } = setUp(
      electron('echo "${ELECTRON_RUN_AS_NODE-unset}" > "$0.args"'),
    );
    vi.stubEnv("ELECTRON_RUN_AS_NODE", "1");
    await run();
    expect(argumentsOf(`${PACKAGE}/dist/app/run`)).toEqual(["unset"]);
  });

  test("takes the binary from ELECTRON_OVERRIDE_DIST_PATH", async () => {
    const { run, appRoot, argumentsOf } = setUp({ "own/electron": program() });
    vi.stubEnv("ELECTRON_OVERRIDE_DIST_PATH", join(appRoot, "own"));
    await run();
    expect(argumentsOf("own/electron")).toEqual([appRoot]);
  });

  test("downloads nothing when the override holds no binary", async () => {
    const { run, appRoot, argumentsOf, stderr } = setUp();
    vi.stubEnv("ELECTRON_OVERRIDE_DIST_PATH", join(appRoot, "own"));
    await run();
    expect(argumentsOf(`${PACKAGE}/install.js`)).toBeUndefined();
    expect(stderr).toEqual([expect.stringContaining("not in ELECTRON_OVERRIDE_DIST_PATH")]);
  });

  test("runs the binary that the installer has just fetched", async () => {
    const { run, appRoot, argumentsOf } = setUp({
      [`${PACKAGE}/dist/fetched`]: program(),
      [`${PACKAGE}/install.js`]: 'require("fs").writeFileSync(__dirname + "/path.txt", "fetched")',
    });
    await run();
    expect(argumentsOf(`${PACKAGE}/dist/fetched`)).toEqual([appRoot]);
  });

  test.each([
    ["Electron could not be downloaded (status 1: TypeError: fetch failed)", {}],
    ["Electron's installer left no binary", { [`${PACKAGE}/install.js`]: "" }],
    ["Electron did not start (status 127: no libgtk)", electron("echo no libgtk >&2; exit 127")],
    [
      "Electron did not start (SIGKILL: No sandbox)",
      electron("echo '[1:FATAL:a.cc] No sandbox\nmore' >&2; kill -KILL $$"),
    ],
  ])("says in one line that %s, and opens the browser host", async (reason, files) => {
    const { run, argumentsOf, stdout, stderr } = setUp(files);
    await run();
    expect(stderr).toEqual([`${reason}, so Camfeel opens in your browser.`]);
    expect(stdout).toEqual([SERVED]);
    expect(argumentsOf("bin/xdg-open")).toEqual(stdout);
    expect(await (await fetch(stdout[0])).text()).toBe("home");
  });

  test.each([
    "The SUID sandbox helper binary was found, but is not configured correctly.",
    "No usable sandbox!",
  ])("gives commands that a shell takes whole when Electron says: %s", async (complaint) => {
    const { run, appRoot, argumentsOf, stdout, stderr } = setUp({
      "it's $(here)/electron": program(`echo '[1:FATAL:a.cc:1] ${complaint}' >&2; exit 133`),
      "bin/sudo": '#!/bin/sh\nprintf "%s\\n" "$@" >> "$0.args"',
    });
    vi.stubEnv("ELECTRON_OVERRIDE_DIST_PATH", join(appRoot, "it's $(here)"));
    await run();
    expect([stdout, stderr[0]]).toEqual([[SERVED], expect.stringContaining("Ubuntu 24.04")]);
    execFileSync("/bin/sh", ["-c", stderr[1].replace(/.*\n/, "")]);
    const helper = join(appRoot, "it's $(here)", "chrome-sandbox");
    expect(argumentsOf("bin/sudo")).toEqual(["chown", "root", helper, "chmod", "4755", helper]);
  });

  test("tells Electron's installer to use the proxy", async () => {
    const { run, argumentsOf } = setUp({
      [`${PACKAGE}/install.js`]: `
        const { ELECTRON_GET_USE_PROXY: use, HTTPS_PROXY: proxy } = process.env;
        require("fs").writeFileSync(__filename + ".args", [use, proxy, ""].join("\\n"));`,
    });
    vi.stubEnv("ELECTRON_GET_USE_PROXY", undefined);
    vi.stubEnv("HTTPS_PROXY", "http://127.0.0.1:3128");
    await run();
    expect(argumentsOf(`${PACKAGE}/install.js`)).toEqual(["true", "http://127.0.0.1:3128"]);
  });

  test("reports a crash after a minute's use, and opens no browser", async () => {
    const { run, stdout, stderr } = setUp(electron("exit 3"));
    vi.spyOn(performance, "now").mockReturnValueOnce(0).mockReturnValue(60_000);
    await run();
    expect([stdout, stderr]).toEqual([[], ["Camfeel stopped unexpectedly (status 3)."]]);
    expect(process.exitCode).toBe(1);
  });

  test.each([
    [1000, []],
    [0, ["--no-sandbox"]],
  ])("with browser set, user %d gets a Chromium window with switches %j", async (uid, switches) => {
    const { run, appRoot, argumentsOf, stdout, stderr } = setUp({
      ...electron(),
      "bin/google-chrome": program(),
    });
    vi.spyOn(process, "getuid").mockReturnValue(uid);
    await run({ browser: true, file: join(appRoot, AWKWARD_NAME) });
    expect(argumentsOf("bin/google-chrome")).toEqual([
      ...switches,
      "--window-size=1366,820",
      `--app=${stdout[0]}`,
    ]);
    expect(new URL(stdout[0]).searchParams.get("name")).toBe(AWKWARD_NAME);
    expect(argumentsOf(`${PACKAGE}/dist/app/run`)).toBeUndefined();
    expect(argumentsOf("bin/xdg-open")).toBeUndefined();
    expect(stderr).toEqual([]);
  });

  test("tries the system's opener when Chromium fails, and says so if that fails too", async () => {
    const { run, argumentsOf, stdout, stderr } = setUp({
      "bin/chromium": program("exit 1"),
      "bin/xdg-open": program("exit 3"),
    });
    await run({ browser: true });
    expect(argumentsOf("bin/xdg-open")).toEqual(stdout);
    expect(stderr).toEqual([expect.stringContaining("No browser could be started")]);
  });

  test("with no display prints the URL and starts nothing", async () => {
    const { run, argumentsOf, stdout, stderr } = setUp();
    vi.stubEnv("DISPLAY", undefined);
    await run();
    expect([stdout, stderr]).toEqual([[SERVED], []]);
    expect(argumentsOf(`${PACKAGE}/install.js`)).toBeUndefined();
    expect(argumentsOf("bin/xdg-open")).toBeUndefined();
  });

  test("refuses a missing file before Electron starts", async () => {
    const { run, appRoot, argumentsOf } = setUp(electron());
    await expect(run({ file: join(appRoot, "gone.json") })).rejects.toThrow(FileError);
    expect(argumentsOf(`${PACKAGE}/dist/app/run`)).toBeUndefined();
  });
});
