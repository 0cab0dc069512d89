import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { fakeElectron } from "../../electron/fake-electron.test-support";
import { tempFolder } from "../../electron/node/temp-folder.test-support";

export const nextTurn = () => new Promise((resolve) => setImmediate(resolve));
export const nextFile = (bridge) => new Promise((resolve) => bridge.onOpen(resolve));

export function projectFolder() {
  return tempFolder({ "a&b.json": "old", "out/renderer/index.html": "home" });
}

/** Runs main.ts and preload.ts against a fresh stand-in. */
export async function startShell({
  folder = projectFolder(),
  args = [],
  prepare,
  beforeReady,
} = {}) {
  onTestFinished(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  const fake = fakeElectron(folder);
  const electron = fake.exports;
  vi.resetModules();
  vi.doMock("electron", () => electron);
  vi.spyOn(process, "argv", "get").mockReturnValue(["camfeel", ...args]);
  prepare?.(electron);
  await import("../../electron/main");
  beforeReady?.(electron);
  fake.becomeReady();
  await nextTurn();
  await import("../../electron/preload");

  const [window] = fake.windows;
  const [[globalName, bridge]] = electron.contextBridge.exposeInMainWorld.mock.calls;
  const commands = [];
  if (window) bridge.onCommand((...received) => commands.push(...received));
  const items = (menu) => menu.flatMap((item) => [item, ...items(item.submenu ?? [])]);
  return {
    ...electron,
    invoke: fake.invoke,
    windows: fake.windows,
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
