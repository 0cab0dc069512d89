import { Preference } from "../ui/preference.svelte";
import { listCopies, RecoveryCopy } from "./recovery-copy";
import type { Work } from "./recovery-text";

const WINDOW_KEY = "camfeel-window";

/** Milliseconds to wait for a reloaded page's earlier self to let go of its lock. */
const RELOAD_GRACE = 700;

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

export interface RecoveryListeners {
  /** Throws if it cannot use the work. */
  restore: (work: Work) => void;
  onUnreadable: (error: unknown) => void;
  /** Told after each write why the newest work is not being kept, or `null` if it is. */
  onWrite: (problem: unknown) => void;
}

/**
 * Gives this window a copy that no other has. It restores its own after a reload, or else, if
 * `adopt`, the newest that no window holds.
 */
export async function startRecovery(
  adopt: boolean,
  { restore, onUnreadable, onWrite }: RecoveryListeners,
): Promise<RecoveryCopy> {
  async function restoreFrom(id: string): Promise<RecoveryCopy | null> {
    const copy = new RecoveryCopy(id, onWrite);
    try {
      const work = await copy.read();
      if (work) restore(work);
      else void copy.keep(null);
      return work && copy;
    } catch (error) {
      // A newer Camfeel may be able to read it, so it is left as it is.
      onUnreadable(error);
      return null;
    }
  }

  // The id that this tab had before a reload. A duplicated tab starts with its original's.
  const windowId = new Preference("window", "sessionStorage");
  const earlier = windowId.current;
  const isReload = earlier !== null && (await claim(earlier, RELOAD_GRACE));
  let copy = isReload ? await restoreFrom(earlier) : null;
  for (const id of adopt && !isReload ? await listCopies(onUnreadable) : []) {
    if (!copy && (await claim(id))) copy = await restoreFrom(id);
  }
  if (!copy) {
    copy = new RecoveryCopy(crypto.randomUUID(), onWrite);
    await claim(copy.id);
  }
  windowId.set(copy.id);
  return copy;
}
