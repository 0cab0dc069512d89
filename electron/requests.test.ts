import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startShell } from "../tests/support/shell";
import { FakeContents } from "./fake-electron.test-support";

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
    await expect(invoke(eventFrom(contents), "openDropped", path)).rejects.toThrow("sender");
  });

  test.each([
    ["save", ["id", { text: "" }]],
    ["saveAs", ["a.json"]],
    ["exportFile", ["a.csv", "not bytes"]],
    ["exportFolder", ["id", [{ path: "../a.cs", text: "", kind: "source" }], false]],
    ["openRecent", [7]],
    ["setStatus", [{ name: "a", dirty: "yes" }]],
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
