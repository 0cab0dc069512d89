import { createStore, del, entries, set } from "idb-keyval";
import type { Preset } from "../../presets/schema/preset";
import type { HostFile } from "../host/host";

const WINDOW_KEY = "camfeel-window";

/** Milliseconds to wait for a reloaded page's earlier self to let go of its lock. */
const RELOAD_GRACE = 700;

/** Copying this many samples holds the page up, so such writes are this many milliseconds apart. */
const LONG_RECORDING = 50_000;
const LONG_REST = 3000;

function holdsLongRecording({ scenarios }: Preset): boolean {
  return scenarios.some(
    ({ target }) => target.kind === "recording" && target.t.length > LONG_RECORDING,
  );
}

export interface RecoveryCopy {
  preset: Preset;
  file: HostFile | null;
  savedAt: number;
}

/** A window holds a lock on its id for as long as it lives, so a crash frees its copy. */
function claim(id: string, patience = 0): Promise<boolean> {
  const options = patience > 0 ? { signal: AbortSignal.timeout(patience) } : { ifAvailable: true };
  return new Promise((resolve) => {
    navigator.locks
      .request(`${WINDOW_KEY}-${id}`, options, (lock) => {
        resolve(lock !== null);
        return lock && new Promise<never>(() => {});
      })
      .catch(() => resolve(false));
  });
}

/** Unsaved work in IndexedDB, one copy a window. */
export class Recovery {
  private readonly store = createStore("camfeel", "recovery");
  private id = "";
  private writing = false;
  private waiting: { copy: RecoveryCopy | null } | null = null;

  constructor(private readonly onFailure: (error: unknown) => void) {
    addEventListener("pagehide", () => void this.flush());
  }

  /** This window's copy after a reload, or else, if `adopt`, the newest that no window holds. */
  async start(adopt: boolean): Promise<RecoveryCopy | undefined> {
    const earlier = sessionStorage.getItem(WINDOW_KEY);
    if (earlier && (await claim(earlier, RELOAD_GRACE))) this.id = earlier;
    const copies = await entries<string, RecoveryCopy>(this.store);
    copies.sort(([, a], [, b]) => b.savedAt - a.savedAt);
    for (const [id] of adopt ? copies : []) {
      if (this.id === "" && (await claim(id))) this.id = id;
    }
    if (this.id === "") await this.takeNewId();
    sessionStorage.setItem(WINDOW_KEY, this.id);
    return copies.find(([id]) => id === this.id)?.[1];
  }

  /** Leaves the present copy where it is, and keeps later ones apart from it. */
  async takeNewId(): Promise<void> {
    this.id = crypto.randomUUID();
    sessionStorage.setItem(WINDOW_KEY, this.id);
    await claim(this.id);
  }

  /** Stores `copy`, or removes the copy if it is `null`. One write runs and the newest waits. */
  keep(copy: RecoveryCopy | null): void {
    this.waiting = { copy };
    if (!this.writing) void this.flush();
  }

  async flush(): Promise<void> {
    while (this.waiting && this.id !== "") {
      const { copy } = this.waiting;
      this.waiting = null;
      this.writing = true;
      await (copy ? set(this.id, copy, this.store) : del(this.id, this.store)).catch(
        this.onFailure,
      );
      if (copy && holdsLongRecording(copy.preset))
        await new Promise((resolve) => setTimeout(resolve, LONG_REST));
      this.writing = false;
    }
  }

  async discard(): Promise<void> {
    this.waiting = { copy: null };
    await this.flush();
  }
}
