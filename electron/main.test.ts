import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { nextFile, nextTurn, projectFolder, startShell } from "../tests/support/shell";

test.each([false, true])(
  "a window that cannot be made ends the app, with a dialog if packaged (%s)",
  async (isPackaged) => {
    vi.spyOn(console, "error").mockImplementation(() => undefined);
    const prepare = ({ app, screen }) => {
      app.isPackaged = isPackaged;
      screen.getAllDisplays = null;
    };
    const folder = projectFolder();
    const { app, dialog } = await startShell({ folder, prepare, args: [join(folder, "a&b.json")] });
    expect(app.exit).toHaveBeenCalledWith(1);
    expect(dialog.showErrorBox).toHaveBeenCalledTimes(isPackaged ? 1 : 0);
  },
);

test.each(["darwin", "linux"])(
  "on %s a second instance brings the one window forward",
  async (platform) => {
    vi.spyOn(process, "platform", "get").mockReturnValue(platform);
    const { app, window, windows } = await startShell();
    app.emit("second-instance", {}, [], "", { file: null });
    await nextTurn();
    expect(windows).toHaveLength(1);
    expect(window.focus).toHaveBeenCalled();
    expect(app.focus).toHaveBeenCalledTimes(platform === "darwin" ? 1 : 0);
  },
);

describe("files from outside", () => {
  test("on the command line are held until the page listens", async () => {
    const folder = projectFolder();
    const { bridge, menuItems, path } = await startShell({
      folder,
      args: [join(folder, "a&b.json")],
    });
    const hasBeenRead = () => menuItems().some(({ label }) => label?.endsWith("b.json"));
    while (!hasBeenRead()) await nextTurn();
    expect(await nextFile(bridge)).toMatchObject({ ok: true, value: { path } });
  });

  test("sent by macOS before the app is ready are opened", async () => {
    const folder = projectFolder();
    const beforeReady = ({ app }) =>
      app.emit("open-file", { preventDefault: vi.fn() }, join(folder, "gone.json"));
    const { bridge } = await startShell({ folder, beforeReady });
    expect((await nextFile(bridge)).message).toContain("gone.json: there is no such file");
  });

  test("given to a second instance open in the first, and the second quits", async () => {
    const first = await startShell();
    const prepare = ({ app }) => app.requestSingleInstanceLock.mockReturnValue(false);
    const second = await startShell({ args: [first.path], prepare });
    expect(second.window).toBeUndefined();
    expect(second.app.quit).toHaveBeenCalled();

    const [data] = second.app.requestSingleInstanceLock.mock.lastCall;
    first.app.emit("second-instance", {}, [], "", data);
    expect((await nextFile(first.bridge)).value.path).toBe(first.path);
    expect(first.window.restore).toHaveBeenCalled();
  });
});
