import { expect, needsChromium, test } from "./workbench";

needsChromium();

/** A stand-in for the preload's bridge, which records what the page asks of it. */
function installBridge() {
  const file = { id: "7", name: "rig.json", path: "/rigs/rig.json" };
  window.shell = { calls: [], diskFull: false };
  const record =
    (name) =>
    async (...args) => {
      window.shell.calls.push([name, ...args]);
      return window.shell.diskFull
        ? { ok: false, message: "The disk is full." }
        : { ok: true, value: file };
    };
  window.camfeel = {
    save: record("save"),
    saveAs: record("saveAs"),
    close: record("close"),
    setStatus: (status) => (window.shell.status = status),
    onCommand: (listener) => (window.shell.command = listener),
    onOpen(listener) {
      const bytes = new TextEncoder().encode('{"version": 1, "follow": {"stiffness": 25}}');
      listener({ ok: true, value: { ...file, bytes } });
    },
  };
}

test("under the desktop bridge, the window closes only after a save that worked", async ({
  app,
  page,
  url,
}) => {
  await page.addInitScript(installBridge);
  await app.open(url);
  await expect(app.field("Stiffness")).toHaveValue("25");
  await app.type("Stiffness", 81);
  expect(await page.evaluate(() => window.shell.status)).toEqual({ name: "rig.json", dirty: true });

  const saveAndClose = (diskFull) =>
    page.evaluate((full) => {
      Object.assign(window.shell, { calls: [], diskFull: full }).command("save-and-close");
    }, diskFull);
  const calls = () => page.evaluate(() => window.shell.calls);
  const write = ["save", "7", expect.stringContaining('"stiffness": 81')];

  await saveAndClose(true);
  await expect(page.getByRole("alert")).toContainText("The disk is full.");
  expect(await calls()).toEqual([write]);
  await saveAndClose(false);
  await expect.poll(calls).toEqual([write, ["close"]]);
});
