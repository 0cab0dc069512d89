import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { nextTurn, startShell } from "../tests/support/shell";

const [SAVE, DISCARD, CANCEL] = ["Save", "Don't Save", "Cancel"];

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

describe("closing during an export", () => {
  async function closeWhileExporting() {
    const shell = await startShell();
    shell.dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [shell.folder] });
    const { value } = await shell.bridge.chooseFolder();
    const files = [{ path: "Rig.cs", text: "rig", kind: "source" }];
    const exported = shell.bridge.exportFolder(value.id, files, false);
    shell.window.close();
    return { ...shell, exported };
  }

  test("waits for its files", async () => {
    const { window, folder } = await closeWhileExporting();
    expect(window.destroyed).toBe(false);
    await once(window, "closed");
    expect(readFileSync(join(folder, "Rig.cs"), "utf8")).toBe("rig");
  });

  test("goes ahead the second time", async () => {
    const { window, exported } = await closeWhileExporting();
    window.close();
    expect(window.destroyed).toBe(true);
    await exported;
  });
});
