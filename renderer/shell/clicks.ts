import { takeTyped } from "../ui/controls/typed-text.svelte";

/** What the first press of a double-click was on. */
let firstPressed: Element | null = null;

function buttonOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest("button") : null;
}

export function onMouseDown(event: MouseEvent): void {
  if (event.detail === 1) firstPressed = buttonOf(event);
}

/** Sees each click before its button does, and stops those that would lose work. */
export function onClick(event: MouseEvent): void {
  const button = buttonOf(event);
  if (!button) return;
  // The first click can put another button under the pointer, as Keep does with Remove.
  const isStray = event.detail > 1 && button !== firstPressed;
  const isCommand = button.matches(".primary");
  if (isStray || (isCommand && !takeTyped(button.closest("[role='dialog']") ?? document))) {
    event.preventDefault();
    event.stopPropagation();
  }
}
