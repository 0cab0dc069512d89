import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { parse } from "yaml";
import { projectFolder, startShell } from "../tests/support/shell";

test("CAMFEEL_USER_DATA is made and chosen before the lock is taken", async () => {
  const chosen = join(projectFolder(), "new", "data");
  vi.stubEnv("CAMFEEL_USER_DATA", chosen);
  const { app } = await startShell();
  expect(app.setPath).toHaveBeenCalledWith("userData", chosen);
  expect(app.setPath).toHaveBeenCalledBefore(app.requestSingleInstanceLock);
  expect(existsSync(chosen)).toBe(true);
});

test("a CAMFEEL_USER_DATA that cannot be made ends the app with a failure", async () => {
  vi.spyOn(console, "error").mockImplementation(() => undefined);
  vi.stubEnv("CAMFEEL_USER_DATA", join(projectFolder(), "a&b.json"));
  const { app, window } = await startShell();
  expect([app.exit.mock.lastCall, window]).toEqual([[1], undefined]);
});

test.each([
  ["win32", true, true],
  ["win32", false, false],
  ["linux", true, false],
])(
  "on %s, packaged %s, a folder and a taskbar id of its own: %s",
  async (system, packaged, own) => {
    vi.spyOn(process, "platform", "get").mockReturnValue(system);
    const shared = join(projectFolder(), "Camfeel");
    const prepare = ({ app }) =>
      Object.assign(app, { isPackaged: packaged, getPath: () => shared });
    const { app } = await startShell({ prepare });
    const { appId } = parse(readFileSync("electron-builder.yml", "utf8"));
    expect(app.setPath.mock.lastCall).toEqual(own ? ["userData", `${shared} Desktop`] : undefined);
    expect(app.setAppUserModelId.mock.lastCall).toEqual(own ? [appId] : undefined);
  },
);
