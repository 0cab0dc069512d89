import { readPreference, writePreference } from "./preferences";

type ThemeName = "dark" | "light";

/** The name of a colour in tokens.css. */
export type ColorToken = `--${string}`;

/** Follows the system until the user picks. Canvases cannot use CSS variables, so they ask here. */
class Theme {
  name = $state<ThemeName>("dark");
  private colors: Record<ColorToken, string> = {};

  constructor() {
    const system = matchMedia("(prefers-color-scheme: light)");
    const follow = (): void => {
      const chosen = readPreference("theme") ?? (system.matches ? "light" : "dark");
      this.apply(chosen === "light" ? "light" : "dark");
    };
    system.addEventListener("change", follow);
    follow();
  }

  toggle(): void {
    this.apply(this.name === "dark" ? "light" : "dark");
    writePreference("theme", this.name);
  }

  color(token: ColorToken): string {
    return (this.colors[token] ??= getComputedStyle(document.documentElement)
      .getPropertyValue(token)
      .trim());
  }

  private apply(name: ThemeName): void {
    document.documentElement.dataset.theme = name;
    this.colors = {};
    this.name = name;
  }
}

export const theme = new Theme();
