import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startShell } from "../tests/support/shell";

test("Save As starts at home when the system cannot find the documents folder", async () => {
  const { bridge, dialog, app, path } = await startShell();
  app.getPath.mockImplementation(() => {
    throw new Error("Failed to get 'documents' path");
  });
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: path });
  expect((await bridge.saveAs("a.json", "new")).ok).toBe(true);
  expect(dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(join(homedir(), "a.json"));
});
