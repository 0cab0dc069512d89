import { expect, test, vi } from "vitest";
import { startShell } from "../tests/support/shell";
import { isPrevented } from "./fake-electron.test-support";

test("the page may reload, but not navigate, download, or open a window or a webview", async () => {
  const { contents, session } = await startShell();
  expect(isPrevented(contents, "will-navigate", { url: "camfeel://app/#tune" })).toBe(false);
  expect(isPrevented(contents, "will-navigate", { url: "file:///a.json" })).toBe(true);
  expect(isPrevented(session.defaultSession, "will-download")).toBe(true);
  expect(contents.setWindowOpenHandler.mock.lastCall[0]()).toEqual({ action: "deny" });
  expect(isPrevented(contents, "will-attach-webview")).toBe(true);
});

test.each([
  ["clipboard-sanitized-write", "camfeel://app/", true],
  ["clipboard-sanitized-write", "camfeel://other/", false],
  ["clipboard-sanitized-write", undefined, false],
  ["clipboard-read", "camfeel://app/", false],
  ["media", "camfeel://app/", false],
])("the permission %s for %s is %s, checked or requested", async (name, requestingUrl, granted) => {
  const { contents, session } = await startShell();
  const [check] = session.defaultSession.setPermissionCheckHandler.mock.lastCall;
  const [request] = session.defaultSession.setPermissionRequestHandler.mock.lastCall;
  expect(check(contents, name, "", { requestingUrl })).toBe(granted);
  const reply = vi.fn();
  request(contents, name, reply, { requestingUrl });
  expect(reply).toHaveBeenCalledExactlyOnceWith(granted);
});
