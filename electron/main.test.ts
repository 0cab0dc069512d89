import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { FakeContents, fakeElectron, isPrevented } from "./fake-electron.test-support";
import { tempFolder } from "./node/temp-folder.test-support";

const [SAVE, DISCARD, CANCEL] = ["Save", "Don't Save", "Cancel"];

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));
const nextFile = (bridge) => new Promise((resolve) => bridge.onOpen(resolve));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function projectFolder() {
  return tempFolder({ "a&b.json": "old", "out/renderer/index.html": "home" });
}

/** Runs main.ts and preload.ts against a fresh stand-in. */
async function startShell({ folder = projectFolder(), args = [], prepare, beforeReady } = {}) {
  const fake = fakeElectron(folder);
  const electron = fake.exports;
  vi.resetModules();
  vi.doMock("electron", () => electron);
  vi.spyOn(process, "argv", "get").mockReturnValue(["camfeel", ...args]);
  prepare?.(electron);
  await import("./main");
  beforeReady?.(electron);
  fake.becomeReady();
  await nextTurn();
  await import("./preload");

  const [window] = fake.windows;
  const [[globalName, bridge]] = electron.contextBridge.exposeInMainWorld.mock.calls;
  const commands = [];
  if (window) bridge.onCommand((...received) => commands.push(...received));
  const items = (menu) => menu.flatMap((item) => [item, ...items(item.submenu ?? [])]);
  return {
    ...electron,
    invoke: fake.invoke,
    window,
    contents: window?.webContents,
    globalName,
    bridge,
    commands,
    folder,
    path: join(folder, "a&b.json"),
    menuItems: () => items(electron.Menu.setApplicationMenu.mock.lastCall[0]),
    willAnswer: (label) =>
      electron.dialog.showMessageBox.mockImplementationOnce(async (_window, { buttons }) => ({
        response: buttons.indexOf(label),
      })),
    /** The next prompt stays up until it is aborted. */
    willNotAnswer: () =>
      electron.dialog.showMessageBox.mockImplementationOnce(
        (_window, { signal, cancelId }) =>
          new Promise((resolve) => (signal.onabort = () => resolve({ response: cancelId }))),
      ),
  };
}

test("an engine export is written only to a folder that the user chose", async () => {
  const { bridge, dialog, folder } = await startShell();
  const files = [{ path: "Core/Rig.cs", text: "rig", kind: "source" }];
  expect((await bridge.exportFolder("made up", files, false)).ok).toBe(false);
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: [folder] });
  const { value } = await bridge.chooseFolder();
  expect((await bridge.exportFolder(value.id, files, false)).value.written).toEqual([
    "Core/Rig.cs",
  ]);
  expect(readFileSync(join(folder, "Core", "Rig.cs"), "utf8")).toBe("rig");
});

describe("the window", () => {
  test("is sandboxed and isolated, and its page gets the bridge as camfeel", async () => {
    const { window, globalName, folder } = await startShell();
    expect(globalName).toBe("camfeel");
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      preload: join(folder, "out", "preload", "preload.cjs"),
    });
  });

  test("loads a URL that the scheme serves under the content security policy", async () => {
    const { protocol, contents } = await startShell();
    const [scheme, handle] = protocol.handle.mock.lastCall;
    expect(protocol.registerSchemesAsPrivileged.mock.lastCall[0]).toMatchObject([
      { scheme, privileges: { standard: true, secure: true } },
    ]);
    const response = await handle({ url: contents.frame.url });
    expect(await response.text()).toBe("home");
    expect(response.headers.get("content-security-policy")).toContain("default-src 'none'");
    expect((await handle({ url: `${scheme}://other/` })).status).toBe(404);
  });

  test("may reload, but not navigate, open windows or gain permissions", async () => {
    const { contents, session } = await startShell();
    expect(isPrevented(contents, "will-navigate", { url: "camfeel://app/#tune" })).toBe(false);
    expect(isPrevented(contents, "will-navigate", { url: "file:///a.json" })).toBe(true);
    expect(contents.setWindowOpenHandler.mock.lastCall[0]()).toEqual({ action: "deny" });
    const { setPermissionCheckHandler, setPermissionRequestHandler } = session.defaultSession;
    expect(setPermissionCheckHandler.mock.lastCall[0]()).toBe(false);
    const reply = vi.fn();
    setPermissionRequestHandler.mock.lastCall[0](contents, "media", reply);
    expect(reply).toHaveBeenCalledWith(false);
  });

  test("opens where the last one closed", async () => {
    const { window, folder } = await startShell();
    window.close();
    expect((await startShell({ folder })).window.options).toMatchObject(window.getNormalBounds());
  });

  test("ends the app with a failure if it cannot be made", async () => {
    vi.spyOn(console, "error").mockImplementation(() => undefined);
    const prepare = ({ screen }) => (screen.getAllDisplays = null);
    const folder = projectFolder();
    const { app } = await startShell({ folder, prepare, args: [join(folder, "a&b.json")] });
    expect(app.exit).toHaveBeenCalledWith(1);
  });
});

describe("requests", () => {
  test.each([
    ["another window", ({ frame }) => ({ sender: new FakeContents(), senderFrame: frame })],
    ["a frame that has gone", (sender) => ({ sender, senderFrame: null })],
    ["a subframe", (sender) => ({ sender, senderFrame: { ...sender.frame, parent: {} } })],
    [
      "another origin",
      (sender) => ({ sender, senderFrame: { url: "camfeel://app.test/", parent: null } }),
    ],
  ])("from %s are refused", async (_name, eventFrom) => {
    const { invoke, contents, path } = await startShell();
    await expect(invoke(eventFrom(contents), "open-dropped", path)).rejects.toThrow("sender");
  });

  test.each([
    ["save", ["id", { text: "" }]],
    ["save-as", ["a.json"]],
    ["export-file", ["a.csv", "not bytes"]],
    ["export-folder", ["id", [{ path: "../a.cs", text: "", kind: "source" }], false]],
    ["open-recent", [7]],
    ["set-status", [{ name: "a", dirty: "yes" }]],
    ["close", ["extra"]],
  ])("to %s with a wrong payload are refused", async (channel, payload) => {
    const { ipcRenderer } = await startShell();
    await expect(ipcRenderer.invoke(channel, ...payload)).rejects.toThrow("malformed");
  });

  test("reach a file by the id that Open gave, and never by its path", async () => {
    const { bridge, dialog, path } = await startShell();
    dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [path] });
    const { value } = await bridge.openWithDialog();
    expect((await bridge.save(path, "by path")).ok).toBe(false);
    expect((await bridge.openRecent(path)).ok).toBe(false);
    expect(readFileSync(path, "utf8")).toBe("old");
    await bridge.save(value.id, "by id");
    expect(Buffer.from((await bridge.openRecent(value.id)).value.bytes).toString()).toBe("by id");
  });

  test("to Save As write where the dialog says, whatever the page suggests", async () => {
    const { bridge, dialog, folder, path } = await startShell();
    dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: path });
    await bridge.saveAs("../elsewhere.json", "new");
    const { defaultPath } = dialog.showSaveDialog.mock.lastCall[1];
    expect(defaultPath).toBe(join(folder, "-elsewhere.json"));
    expect(readFileSync(path, "utf8")).toBe("new");
    expect(await bridge.recentFiles()).toMatchObject([{ path }]);
  });

  test("give null when a dialog is cancelled", async () => {
    const { bridge, dialog } = await startShell();
    dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
    dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: "" });
    const cancelled = { ok: true, value: null };
    expect(await bridge.openWithDialog()).toEqual(cancelled);
    expect(await bridge.saveAs("a.json", "")).toEqual(cancelled);
    expect(await bridge.exportFile("a.csv", new Uint8Array())).toEqual(cancelled);
  });

  test("open a drop by the path that Electron knows, not one that the page adds", async () => {
    const { bridge, webUtils, path } = await startShell();
    expect((await bridge.openDropped({ path })).message).toContain("not a file on disk");
    webUtils.getPathForFile.mockReturnValue(path);
    expect((await bridge.openDropped({})).value.name).toBe("a&b.json");
  });
});

describe("closing", () => {
  async function startWithChanges() {
    const shell = await startShell();
    shell.bridge.setStatus({ name: "Chase", dirty: true });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    return shell;
  }

  async function closeAndAnswer(label) {
    const shell = await startWithChanges();
    shell.willAnswer(label);
    shell.window.close();
    await nextTurn();
    return shell;
  }

  test("asks nothing once the changes are saved, and ends the app", async () => {
    const { window, bridge, app } = await startWithChanges();
    bridge.setStatus({ name: "Chase", dirty: false });
    window.close();
    expect(window.destroyed).toBe(true);
    app.emit("window-all-closed");
    expect(app.quit).toHaveBeenCalled();
  });

  test("with Cancel keeps the window, and asks again the next time", async () => {
    const { window, commands, dialog, willAnswer } = await closeAndAnswer(CANCEL);
    vi.runAllTimers();
    willAnswer(CANCEL);
    window.close();
    expect([window.destroyed, commands]).toEqual([false, []]);
    expect(dialog.showMessageBox).toHaveBeenCalledTimes(2);
  });

  test("with Save waits for the page, however long it takes", async () => {
    const { window, commands, bridge } = await closeAndAnswer(SAVE);
    vi.runAllTimers();
    expect([window.destroyed, commands]).toEqual([false, ["save-and-close"]]);
    bridge.close();
    expect(window.destroyed).toBe(true);
  });

  test("with Don't Save tells the page, and goes ahead even if it never answers", async () => {
    const { window, commands } = await closeAndAnswer(DISCARD);
    expect([window.destroyed, commands]).toEqual([false, ["discard-and-close"]]);
    vi.runAllTimers();
    expect(window.destroyed).toBe(true);
  });

  test("twice shows one prompt", async () => {
    const { window, dialog, willNotAnswer } = await startWithChanges();
    willNotAnswer();
    window.close();
    window.close();
    expect(dialog.showMessageBox).toHaveBeenCalledOnce();
  });

  test("does not wait on a page that has crashed", async () => {
    const { window, contents, dialog, willNotAnswer } = await startWithChanges();
    willNotAnswer();
    window.close();
    contents.emit("render-process-gone", {}, { reason: "crashed" });
    expect(dialog.showMessageBox.mock.lastCall[1].signal.aborted).toBe(true);
    window.close();
    expect(window.destroyed).toBe(true);
  });

  test("still asks after a navigation that was denied", async () => {
    const { window, contents, willAnswer } = await startWithChanges();
    contents.emit("did-start-navigation", { url: "file:///a.json", isMainFrame: true });
    willAnswer(CANCEL);
    window.close();
    expect(window.destroyed).toBe(false);
  });
});

describe("a page", () => {
  test("that crashes is reloaded, until the third crash in a minute asks first", async () => {
    const { contents, window, willAnswer } = await startShell();
    vi.spyOn(performance, "now").mockReturnValue(0);
    willAnswer("Quit");
    for (let crash = 0; crash < 3; crash++) {
      contents.emit("render-process-gone", {}, { reason: "oom" });
      await nextTurn();
    }
    expect(contents.reload).toHaveBeenCalledTimes(2);
    expect(window.destroyed).toBe(true);
  });

  test("that hangs is ended only if the user says so", async () => {
    const { contents, willAnswer, willNotAnswer } = await startShell();
    willNotAnswer();
    contents.emit("unresponsive");
    contents.emit("responsive");
    await nextTurn();
    expect(contents.forcefullyCrashRenderer).not.toHaveBeenCalled();
    willAnswer("Reload");
    contents.emit("unresponsive");
    await nextTurn();
    expect(contents.forcefullyCrashRenderer).toHaveBeenCalledOnce();
  });
});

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

describe("the menu", () => {
  test.each(["linux", "darwin", "win32"])(
    "on %s sends each command to the page, with no shortcut used twice",
    async (platform) => {
      vi.spyOn(process, "platform", "get").mockReturnValue(platform);
      const { menuItems, commands } = await startShell();
      for (const item of menuItems()) item.click?.();
      expect(commands.join(" ")).toBe(
        "new open save save-as export-engine export-preset export-csv export-png undo redo",
      );
      const shortcuts = menuItems().flatMap(({ accelerator }) => accelerator ?? []);
      expect(new Set(shortcuts).size).toBe(shortcuts.length);
      expect(menuItems()[0].role === "appMenu").toBe(platform === "darwin");
    },
  );

  test("lists a saved file with its ampersand escaped, opens it, and can forget it", async () => {
    const { bridge, dialog, menuItems, path } = await startShell();
    dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: path });
    await bridge.saveAs("a.json", "new");
    const item = (ending) => menuItems().find(({ label }) => label?.endsWith(ending));
    item("a&&b.json").click();
    expect((await nextFile(bridge)).value.path).toBe(path);
    item("Clear Recent Files").click();
    expect(item("a&&b.json")).toBeUndefined();
  });
});
