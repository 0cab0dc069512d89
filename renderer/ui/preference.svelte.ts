/**
 * A small choice that belongs to the user or to one window, and not to a preset. Storage may be off
 * or full. Unlike runed's `PersistedState`, the choice then still holds until the window closes.
 */
export class Preference {
  /** Change it with `set`. */
  current = $state<string | null>(null);

  constructor(
    private readonly name: string,
    private readonly storage: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    try {
      this.current = window[storage].getItem(`camfeel-${name}`);
    } catch {
      // It starts with no choice made.
    }
  }

  set(text: string): void {
    this.current = text;
    try {
      window[this.storage].setItem(`camfeel-${this.name}`, text);
    } catch {
      // It is only not remembered.
    }
  }
}
