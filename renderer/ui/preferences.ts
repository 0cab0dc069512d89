/** Small choices that belong to the user and not to a preset. Storage may be off, or full. */

type Scope = "user" | "window";

function storageOf(scope: Scope): Storage {
  return scope === "user" ? localStorage : sessionStorage;
}

export function readPreference(name: string, scope: Scope = "user"): string | null {
  try {
    return storageOf(scope).getItem(`camfeel-${name}`);
  } catch {
    return null;
  }
}

export function writePreference(name: string, value: string, scope: Scope = "user"): void {
  try {
    storageOf(scope).setItem(`camfeel-${name}`, value);
  } catch {
    // The choice still holds until the window closes.
  }
}
