import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { startShell } from "../tests/support/shell";

test("the window is sandboxed and isolated, and its page gets the bridge as camfeel", async () => {
  const { window, globalName, folder } = await startShell();
  expect(globalName).toBe("camfeel");
  expect(window.options.webPreferences).toEqual({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
    preload: join(folder, "out", "preload", "preload.cjs"),
  });
});

test("the window opens where the last one closed", async () => {
  const { window, folder } = await startShell();
  window.close();
  expect((await startShell({ folder })).window.options).toMatchObject(window.getNormalBounds());
});

test("the window and the Dock get an icon that the project holds", async () => {
  const { window, app, folder } = await startShell();
  expect(existsSync(relative(folder, window.options.icon))).toBe(true);
  expect(app.dock.setIcon).toHaveBeenCalledWith(window.options.icon);
});

test("a long name is cut between characters, and kept to one line, in the title", async () => {
  const { window, bridge } = await startShell();
  bridge.setStatus({ name: `\n${"🎥".repeat(100)}`, dirty: false });
  expect(window.setTitle.mock.lastCall[0]).toMatch(/^ (🎥){59}…/u);
});
