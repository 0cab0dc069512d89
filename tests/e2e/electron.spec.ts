import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { _electron, test as base, expect } from "@playwright/test";
import { electronEnvironment, findElectronBinary } from "../../cli/electron-binary";

const appRoot = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");
const binary = findElectronBinary(appRoot);
const isRequired = Boolean(process.env.CAMFEEL_REQUIRE_ELECTRON);

const environment = () => ({
  ...electronEnvironment(),
  CAMFEEL_USER_DATA: base.info().outputPath("user-data"),
});

function obstacle() {
  if (!binary) return "Electron's binary is not installed (npx install-electron fetches it)";
  const display = process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  if (process.platform === "linux" && !display) return "Electron has no display (try xvfb-run)";
  return undefined;
}

const test = base.extend({
  // Playwright reads a fixture's needs from this pattern.
  // eslint-disable-next-line no-empty-pattern
  app: async ({}, use, testInfo) => {
    const reason = obstacle();
    if (reason && isRequired) throw new Error(`${reason}, and CAMFEEL_REQUIRE_ELECTRON is set.`);
    if (reason) console.log(`Skipping the Electron smoke test: ${reason}.`);
    testInfo.skip(reason !== undefined, reason);

    const app = await _electron.launch({
      // Without this, Playwright imports the electron package, which may start a download.
      executablePath: binary,
      args: [appRoot],
      env: environment(),
      // Playwright turns it off on Linux, where many machines cannot provide it.
      chromiumSandbox: isRequired,
    });
    await use(app);
    // Closing in the usual way would stop at the prompt if the test left unsaved changes.
    await app.evaluate(({ BrowserWindow }) => {
      for (const window of BrowserWindow.getAllWindows()) window.removeAllListeners("close");
    });
    await app.close();
  },
});

const clickMenuItem = (app, id) =>
  app.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id);

test("the desktop app simulates, keeps Node from the page, saves and opens", async ({ app }) => {
  const page = await app.firstWindow();
  const settle = page.getByTestId("figure-settle");

  await test.step("the four steps are shown, and the worker replies", async () => {
    for (const name of [/^Fixed timestep/, /^Damping/, /^Stiffness/, /^Velocity limit/]) {
      await expect(page.getByRole("slider", { name }).first()).toBeVisible();
    }
    await expect(settle).toHaveText(/\d\.\d+\ss/);
    expect(page.url()).toBe("camfeel://app/");
  });

  await test.step("the page has the bridge, and nothing of Node", async () => {
    const types = await page.evaluate("[typeof camfeel, typeof require, typeof process]");
    expect(types).toEqual(["object", "undefined", "undefined"]);
  });

  await test.step("it has the storage and locks that recovery copies need", async () => {
    const locks = await page.evaluate(async () => (await navigator.locks.query()).held.length);
    expect(locks).toBeGreaterThan(0);
    const stores = await page.evaluate(() => indexedDB.databases());
    expect(stores).toContainEqual(expect.objectContaining({ name: "camfeel" }));
  });

  await test.step("it may write to the clipboard, but not read it or open a window", async () => {
    const state = (name) =>
      page.evaluate(async (asked) => (await navigator.permissions.query(asked)).state, { name });
    expect(await state("clipboard-write")).toBe("granted");
    expect(await state("clipboard-read")).toBe("denied");
    expect(await page.evaluate(() => window.open() === null)).toBe(true);
  });

  const path = test.info().outputPath("saved.json");
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, path);

  await test.step("Save As writes a preset where the dialog says", async () => {
    await clickMenuItem(app, "save-as");
    await expect.poll(() => existsSync(path)).toBe(true);
    expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({ version: 2, follow: {} });
  });

  await test.step("Open reads a preset, and the figures follow it", async () => {
    // Critically damped, ω = 1 rad/s: (1 + t)·exp(−t) falls to 2% at t = 5.83 s.
    writeFileSync(path, JSON.stringify({ version: 1, follow: { stiffness: 1, dampingRatio: 1 } }));
    await clickMenuItem(app, "open");
    await expect(settle).toHaveText(/5\.8\d\ss/);
  });

  await test.step("a second instance hands its file to this window, and exits", async () => {
    const other = test.info().outputPath("other.json");
    // Twice the frequency, so half the time.
    writeFileSync(other, JSON.stringify({ version: 1, follow: { stiffness: 4, dampingRatio: 1 } }));
    const switches = isRequired ? [] : ["--no-sandbox"];
    const options = { env: environment(), timeout: 60_000 };
    await promisify(execFile)(binary, [...switches, appRoot, other], options);
    await expect(settle).toHaveText(/2\.9\d\ss/);
    expect(app.windows()).toHaveLength(1);
  });
});
