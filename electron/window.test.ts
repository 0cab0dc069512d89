import { join } from "node:path";
import { expect, test } from "vitest";
import { startShell } from "../tests/support/shell";

test("the window is sandboxed and isolated, and its page gets the bridge as camfeel", async () => {
  const { window, globalName, folder } = await startShell();
  expect(globalName).toBe("camfeel");
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    preload: join(folder, "out", "preload", "preload.cjs"),
  });
});

test("the window opens where the last one closed", async () => {
  const { window, folder } = await startShell();
  window.close();
  expect((await startShell({ folder })).window.options).toMatchObject(window.getNormalBounds());
});
