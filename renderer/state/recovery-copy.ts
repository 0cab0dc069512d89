/**
 * A copy is written twice. IndexedDB takes all of it and soon has it on disk, but needs the page to
 * live a while longer. A note in localStorage takes only the text, and leaves the page at once.
 */
import { createStore, get, getMany, keys, promisifyRequest } from "idb-keyval";
import { upgraded } from "../../presets/schema/preset";
import { isEssential, joinWork, splitWork, type Parts, type Work } from "./recovery-text";

const NOTE_PREFIX = "camfeel-recovery-";

/** Milliseconds between tries at parts that did not fit, since each try holds the page up. */
const RETRY_REST = 3000;

interface Entry {
  savedAt: number;
  text: string;
}

/** Version 0.1 stored the work whole. */
type StoredEntry = Entry | (Work & { savedAt: number });

/** An entry's key is its window's id, and a part's is `[id, name]`. */
const database = createStore("camfeel", "recovery");

function partKeys(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

function readNotes(): Map<string, Entry> {
  try {
    return new Map(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(NOTE_PREFIX))
        .map((key) => [key.slice(NOTE_PREFIX.length), JSON.parse(localStorage[key])]),
    );
  } catch {
    return new Map();
  }
}

/** Returns whether it worked. Storage may be off, or full. */
function writeNote(id: string, entry: Entry | null): boolean {
  try {
    if (entry) localStorage.setItem(NOTE_PREFIX + id, JSON.stringify(entry));
    else localStorage.removeItem(NOTE_PREFIX + id);
    return true;
  } catch {
    return false;
  }
}

/** The windows that have a copy, newest first. */
export async function listCopies(onFailure: (error: unknown) => void): Promise<string[]> {
  const found: [string, StoredEntry | undefined][] = [...readNotes()];
  try {
    const ids = (await keys(database)).filter((key) => typeof key === "string");
    const entries = await getMany<StoredEntry>(ids, database);
    ids.forEach((id, index) => found.push([id, entries[index]]));
  } catch (error) {
    onFailure(error);
  }
  found.sort(([, a], [, b]) => (b?.savedAt ?? 0) - (a?.savedAt ?? 0));
  return [...new Set(found.map(([id]) => id))];
}

/** The unsaved work of one window. Only the holder of that window's lock may use it. */
export class RecoveryCopy {
  private savedAt = 0;
  private newest: { entry: Entry; parts: Parts; isEmpty: boolean } | null = null;
  private isNoted = false;
  /** The names of the parts that IndexedDB has, and so a note may use. */
  private stored = new Set<string>();
  private writing: Promise<void> | null = null;

  /** `onWrite` is told why the newest work is not being kept, or `null` if it is. */
  constructor(
    readonly id: string,
    private readonly onWrite: (problem: unknown) => void,
  ) {}

  async read(): Promise<Work | null> {
    const note = readNotes().get(this.id);
    const parts: Parts = new Map();
    let entry: StoredEntry | undefined;
    try {
      entry = await get<StoredEntry>(this.id, database);
      const found = await database("readonly", (store) => this.partsIn(store));
      const values = await getMany<object>(found, database);
      found.forEach(([, name], index) => values[index] && parts.set(name, values[index]));
    } catch (error) {
      if (!note) throw error;
    }
    const newer = note && note.savedAt > (entry?.savedAt ?? 0) ? note : entry;
    if (!newer) return null;
    this.savedAt = newer.savedAt;
    const work = "text" in newer ? joinWork(newer.text, parts) : newer;
    return work && { ...work, preset: upgraded(work.preset) };
  }

  /** Stores `work`, or removes the copy if it is `null`. One write runs and the newest waits. */
  keep(work: Work | null): Promise<void> {
    const { text, parts } = splitWork(work);
    // It orders the two writes, so it must rise even when the clock does not.
    this.savedAt = Math.max(Date.now(), this.savedAt + 1);
    this.newest = { entry: { savedAt: this.savedAt, text }, parts, isEmpty: !work };
    this.note();
    return (this.writing ??= this.writeUntilCurrent());
  }

  private note(): void {
    if (!this.newest) return;
    const { entry, parts } = this.newest;
    const isWhole = [...parts.keys()].every((name) => this.stored.has(name) || !isEssential(name));
    this.isNoted = isWhole && writeNote(this.id, entry);
  }

  private async writeUntilCurrent(): Promise<void> {
    for (let copy = this.newest; copy; copy = this.newest) {
      const problem = await this.store(copy.isEmpty ? null : copy.entry, copy.parts).then(
        () => null,
        (error: unknown) => error ?? new Error("The write was refused."),
      );
      if (copy === this.newest) {
        this.newest = null;
        if (copy.isEmpty) writeNote(this.id, null);
      } else if (!this.isNoted) this.note();
      const isLost = problem !== null && !this.isNoted && !copy.isEmpty;
      this.onWrite(isLost ? problem : null);
      if (isLost) await new Promise((resolve) => setTimeout(resolve, RETRY_REST));
    }
    this.writing = null;
  }

  private partsIn(store: IDBObjectStore): Promise<[string, string][]> {
    return promisifyRequest(store.getAllKeys(partKeys(this.id))) as Promise<[string, string][]>;
  }

  /** One transaction, so that a crash leaves the old copy or the new one, whole. */
  private async store(entry: Entry | null, parts: Parts): Promise<void> {
    const { id } = this;
    await database("readwrite", async (store) => {
      const present = new Set((await this.partsIn(store)).map(([, name]) => name));
      for (const [name, part] of parts) if (!present.has(name)) store.put(part, [id, name]);
      // A newer note may already name a part again, after an undo.
      const isWanted = (name: string): boolean => parts.has(name) || !!this.newest?.parts.has(name);
      for (const name of present) {
        if (isWanted(name)) continue;
        store.delete([id, name]);
        this.stored.delete(name);
      }
      if (entry) store.put(entry, id);
      else store.delete(id);
      store.transaction.commit();
      await promisifyRequest(store.transaction);
    });
    this.stored = new Set(parts.keys());
  }
}
