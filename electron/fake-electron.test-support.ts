// A stand-in for the `electron` module that joins the real preload to the real main process.
// It follows Electron's documentation: it can show a fault in our wiring, never one in Electron.
import { EventEmitter } from "node:events";
import { vi } from "vitest";

type Handler = (...args: unknown[]) => unknown;

/** Emits an event that listeners may cancel, and tells whether one did. */
export function isPrevented(emitter: EventEmitter, name: string, fields = {}): boolean {
  const preventDefault = vi.fn();
  emitter.emit(name, { ...fields, preventDefault });
  return preventDefault.mock.calls.length > 0;
}

export class FakeContents extends EventEmitter {
  frame = { url: "", parent: null };
  ipcRenderer = new EventEmitter();
  reload = vi.fn();
  forcefullyCrashRenderer = vi.fn();
  setWindowOpenHandler = vi.fn();
  isCrashed = vi.fn(() => false);
  isDestroyed = vi.fn(() => false);

  send(channel: string, payload: unknown): void {
    this.ipcRenderer.emit(channel, { sender: this.ipcRenderer }, structuredClone(payload));
  }
}

export class FakeWindow extends EventEmitter {
  webContents = new FakeContents();
  destroyed = false;
  setTitle = vi.fn();
  setDocumentEdited = vi.fn();
  maximize = vi.fn();
  restore = vi.fn();
  focus = vi.fn();
  isMinimized = vi.fn(() => true);
  isMaximized = vi.fn(() => false);
  isDestroyed = vi.fn(() => this.destroyed);
  getNormalBounds = vi.fn(() => ({ x: 10, y: 20, width: 1300, height: 800 }));

  constructor(readonly options: object) {
    super();
  }

  async loadURL(url: string): Promise<void> {
    this.webContents.frame.url = url;
  }

  close(): void {
    if (!isPrevented(this, "close")) this.destroy();
  }

  destroy(): void {
    this.destroyed = true;
    this.emit("closed");
  }
}

export interface FakeElectron {
  exports: Record<string, unknown>;
  windows: FakeWindow[];
  /** Sends a request as `event` describes its sender. */
  invoke(event: object, channel: string, ...payload: unknown[]): Promise<unknown>;
  becomeReady(): void;
}

/** The app's folder, its user data and the user's documents are all `folder`. */
export function fakeElectron(folder: string): FakeElectron {
  const windows: FakeWindow[] = [];
  const handlers = new Map<string, Handler>();
  let ready = false;
  const app = new EventEmitter();
  const readiness = new Promise((resolve) => app.once("ready", resolve));
  const display = { workArea: { x: 0, y: 0, width: 1920, height: 1080 } };

  const only = (whenReady: boolean): Handler =>
    vi.fn(() => {
      if (ready !== whenReady) throw new Error(`Called ${ready ? "after" : "before"} ready.`);
    });
  const invoke: FakeElectron["invoke"] = async (event, channel, ...payload) => {
    const handler = handlers.get(channel);
    if (!handler) throw new Error(`No handler for ${channel}.`);
    return structuredClone(await handler(event, ...structuredClone(payload)));
  };

  const exports = {
    app: Object.assign(app, {
      name: "Camfeel",
      whenReady: () => readiness,
      getAppPath: () => folder,
      isPackaged: false,
      getPath: vi.fn(() => folder),
      setPath: only(false),
      setAppUserModelId: vi.fn(),
      focus: vi.fn(),
      dock: { setIcon: only(true) },
      requestSingleInstanceLock: vi.fn(() => true),
      quit: vi.fn(),
      exit: vi.fn(),
    }),
    BrowserWindow: class extends FakeWindow {
      constructor(options: object) {
        super(options);
        windows.push(this);
        app.emit("web-contents-created", {}, this.webContents);
      }
    },
    contextBridge: { exposeInMainWorld: vi.fn() },
    dialog: {
      showOpenDialog: vi.fn(),
      showSaveDialog: vi.fn(),
      showMessageBox: vi.fn(),
      showErrorBox: vi.fn(),
    },
    ipcMain: { handle: (channel: string, handler: Handler) => handlers.set(channel, handler) },
    ipcRenderer: {
      on: (channel: string, listener: Handler) =>
        windows[0].webContents.ipcRenderer.on(channel, listener),
      invoke(channel: string, ...payload: unknown[]): Promise<unknown> {
        const sender = windows[0].webContents;
        return invoke({ sender, senderFrame: sender.frame }, channel, ...payload);
      },
    },
    Menu: { buildFromTemplate: (template: unknown) => template, setApplicationMenu: only(true) },
    nativeTheme: { shouldUseDarkColors: false },
    protocol: { registerSchemesAsPrivileged: only(false), handle: only(true) },
    screen: { getPrimaryDisplay: () => display, getAllDisplays: () => [display] },
    session: {
      defaultSession: Object.assign(new EventEmitter(), {
        setPermissionCheckHandler: only(true),
        setPermissionRequestHandler: only(true),
        setSpellCheckerEnabled: only(true),
      }),
    },
    webUtils: { getPathForFile: vi.fn(() => "") },
  };

  function becomeReady(): void {
    ready = true;
    app.emit("ready");
  }
  return { exports, windows, invoke, becomeReady };
}
