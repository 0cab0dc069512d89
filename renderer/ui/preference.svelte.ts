/**
 * A small choice that belongs to the user or to one window, and not to a preset. Storage may be off
 * or full. Unlike runed's `PersistedState`, the choice then still holds until the window closes.
 */
export class Preference {
  private text = $state<string | null>(null);

  constructor(
    private readonly name: string,
    private readonly storage: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    try {
      this.text = window[storage].getItem(`camfeel-${name}`);
    } catch {
      // It starts with no choice made.
    }
  }

  get current(): string | null {
    return this.text;
  }

  set(text: string): void {
    this.text = text;
    try {
      window[this.storage].setItem(`camfeel-${this.name}`, text);
    } catch {
      // It is only not remembered.
    }
  }
}
