import { expect, test, vi } from "vitest";
import { startShell } from "../tests/support/shell";

const PAGE = "camfeel://app/";

test.each([
  ["did-fail-load", [-6, "ERR_FILE_NOT_FOUND", PAGE, true], "ERR_FILE_NOT_FOUND"],
  ["did-navigate", [PAGE, 404], "its files are missing"],
])("a page that does not load, told by %s, ends the app", async (event, details, reason) => {
  const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const { contents, app } = await startShell();
  contents.emit(event, {}, ...details);
  expect(app.exit).toHaveBeenCalledWith(1);
  expect(log.mock.lastCall[0].message).toContain(reason);
});

test("a load that works, is cut short or was denied leaves the app running", async () => {
  const { contents, app } = await startShell();
  contents.emit("did-navigate", {}, PAGE, 200);
  contents.emit("did-fail-load", {}, -3, "ERR_ABORTED", PAGE, true);
  contents.emit("did-fail-load", {}, -20, "ERR_BLOCKED_BY_CLIENT", "file:///a.json", true);
  expect(app.exit).not.toHaveBeenCalled();
});
