import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { _electron, test as base, expect } from "@playwright/test";
import { electronEnvironment, findElectronBinary } from "../../cli/electron-binary";

const appRoot = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");
const binary = findElectronBinary(appRoot);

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
    if (reason) console.log(`Skipping the Electron smoke test: ${reason}.`);
    testInfo.skip(reason !== undefined, reason);

    const app = await _electron.launch({
      // Without this, Playwright imports the electron package, which may start a download.
      executablePath: binary,
      args: [appRoot],
      env: { ...electronEnvironment(), CAMFEEL_USER_DATA: testInfo.outputPath("user-data") },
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

  const path = test.info().outputPath("saved.json");
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, path);

  await test.step("Save As writes a preset where the dialog says", async () => {
    await clickMenuItem(app, "save-as");
    await expect.poll(() => existsSync(path)).toBe(true);
    expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({ version: 1, follow: {} });
  });

  await test.step("Open reads a preset, and the figures follow it", async () => {
    // Critically damped, ω = 1 rad/s: (1 + t)·exp(−t) falls to 2% at t = 5.83 s.
    writeFileSync(path, JSON.stringify({ version: 1, follow: { stiffness: 1, dampingRatio: 1 } }));
    await clickMenuItem(app, "open");
    await expect(settle).toHaveText(/5\.8\d\ss/);
  });
});
