/** The parts of the window, in the order in which F6 visits them. */
function regions(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("[data-region]:not([hidden])")];
}

/** Tab then goes on from the start of the part, so a fix is never sixty presses away. */
export function focusNextRegion(step: 1 | -1): void {
  const all = regions();
  const current = all.findIndex((region) => region.contains(document.activeElement));
  const next = current < 0 && step < 0 ? -1 : (current + step) % all.length;
  all.at(next)?.focus();
}

export function focusWorkspace(): void {
  document.querySelector<HTMLElement>("main [data-region]")?.focus();
}

/** For a button that is about to go, which would leave the focus nowhere. */
export function keepFocusInRegion(): void {
  document.activeElement?.closest<HTMLElement>("[data-region]")?.focus({ preventScroll: true });
}
