/** Small choices that belong to the user and not to a preset. Storage may be off, or full. */

export function readPreference(name: string): string | null {
  try {
    return localStorage.getItem(`camfeel-${name}`);
  } catch {
    return null;
  }
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(`camfeel-${name}`, value);
  } catch {
    // The choice still holds until the window closes.
  }
}
