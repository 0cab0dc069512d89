import { applyPatches, enablePatches, produceWithPatches, type Draft, type Patch } from "immer";
import type { Change } from "../ui/controls/binding";

enablePatches();

/** Undo steps kept. The oldest go first, so that memory stays flat over a long day. */
const MAX_STEPS = 1000;

interface Step extends Change {
  forward: Patch[];
  backward: Patch[];
  /** Revisions on either side of the step. */
  before: number;
  after: number;
}

function samePath(a: Patch, b: Patch): boolean {
  return a.path.length === b.path.length && a.path.every((part, index) => part === b.path[index]);
}

/** Whether `next` only sets again what the end of `earlier` set, as each move of a drag does. */
function overwrites(earlier: Patch[], next: Patch[]): boolean {
  const tail = earlier.slice(-next.length);
  const isRepeat = (patch: Patch, index: number): boolean =>
    patch.op === "replace" && tail[index].op === "replace" && samePath(patch, tail[index]);
  return tail.length === next.length && next.every(isRepeat);
}

/** A value with undo and redo, kept as immer patches. */
export class History<T extends object> {
  /** The same number means the same value, however it was reached. */
  revision = 0;
  private lastRevision = 0;
  private done: Step[] = [];
  private undone: Step[] = [];

  constructor(public value: T) {}

  get undoLabel(): string | undefined {
    return this.done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.undone.at(-1)?.label;
  }

  edit(change: Change, recipe: (draft: Draft<T>) => void): void {
    const [next, forward, backward] = produceWithPatches(this.value, (draft) => void recipe(draft));
    if (forward.length === 0) return;
    const last = this.done.at(-1);
    const after = ++this.lastRevision;
    if (last && change.gesture && last.gesture === change.gesture && this.undone.length === 0) {
      if (overwrites(last.forward, forward)) last.forward.length -= forward.length;
      else last.backward.unshift(...backward);
      last.forward.push(...forward);
      last.after = after;
    } else {
      this.done.push({ ...change, forward, backward, before: this.revision, after });
      if (this.done.length > MAX_STEPS) this.done.shift();
    }
    this.undone = [];
    this.value = next;
    this.revision = after;
  }

  undo(): void {
    const step = this.done.pop();
    if (!step) return;
    this.undone.push(step);
    this.value = applyPatches(this.value, step.backward);
    this.revision = step.before;
  }

  redo(): void {
    const step = this.undone.pop();
    if (!step) return;
    this.done.push(step);
    this.value = applyPatches(this.value, step.forward);
    this.revision = step.after;
  }
}
