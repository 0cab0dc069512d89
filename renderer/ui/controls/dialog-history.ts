import { Context } from "runed";
import { onDestroy } from "svelte";
import type { Binding, Change } from "./binding";

interface Step {
  control: object;
  gesture?: object;
  undo: () => void;
  redo: () => void;
}

const context = new Context<DialogHistory>("dialog history");

/** Undo for what is set in one dialog. The preset behind it is left alone. */
export class DialogHistory {
  private done: Step[] = [];
  private undone: Step[] = [];

  /** Collects the changes of the controls inside the component that makes it. */
  constructor() {
    context.set(this);
  }

  add(step: Step): void {
    const last = this.done.at(-1);
    if (step.gesture && last?.gesture === step.gesture) last.redo = step.redo;
    else this.done.push(step);
    this.undone = [];
  }

  forget(gone: object): void {
    this.done = this.done.filter(({ control }) => control !== gone);
    this.undone = this.undone.filter(({ control }) => control !== gone);
  }

  undo(): void {
    const step = this.done.pop();
    if (step) this.undone.push(step);
    step?.undo();
  }

  redo(): void {
    const step = this.undone.pop();
    if (step) this.done.push(step);
    step?.redo();
  }
}

/** The histories of the dialogs that are open, with the one in front last. */
export const openDialogs: DialogHistory[] = [];

/** A control's `onchange`, made so that the dialog around it, if any, can undo it. */
export function undoable<T>(control: () => Binding<T>): Binding<T>["onchange"] {
  const history = context.getOr(undefined);
  onDestroy(() => history?.forget(control));
  return (next, change: Change) => {
    const { value, onchange } = control();
    const setTo = (each: T) => (): void => control().onchange(each, { label: change.label });
    history?.add({ control, gesture: change.gesture, undo: setTo(value), redo: setTo(next) });
    onchange(next, change);
  };
}
