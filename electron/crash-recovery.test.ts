import { expect, test, vi } from "vitest";
import { nextTurn, startShell } from "../tests/support/shell";

test("a page that crashes is reloaded, until the third crash in a minute asks first", async () => {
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

test("a page that hangs is ended only if the user says so", async () => {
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
