import { expect, test, vi } from "vitest";
import { startShell } from "../tests/support/shell";
import { isPrevented } from "./fake-electron.test-support";

test("the page may reload, but not navigate, open windows or gain permissions", async () => {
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
