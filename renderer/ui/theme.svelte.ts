import { MediaQuery } from "svelte/reactivity";
import { Preference } from "./preference.svelte";

type ThemeName = "dark" | "light";

/** The name of a colour in tokens.css. */
export type ColorToken = `--${string}`;

/** Follows the system until the user picks. Canvases cannot use CSS variables, so they ask here. */
class Theme {
  name = $state<ThemeName>("dark");
  private colors = $state.raw<Record<ColorToken, string>>({});
  private readonly chosen = new Preference("theme");

  constructor() {
    const prefersLight = new MediaQuery("prefers-color-scheme: light");
    $effect.root(() => {
      $effect.pre(() => {
        const isLight = this.chosen.current
          ? this.chosen.current === "light"
          : prefersLight.current;
        this.name = document.documentElement.dataset.theme = isLight ? "light" : "dark";
        this.colors = {};
      });
    });
  }

  toggle(): void {
    this.chosen.set(this.name === "dark" ? "light" : "dark");
  }

  /** An effect that asks for a colour runs again when the theme changes. */
  color(token: ColorToken): string {
    return (this.colors[token] ??= getComputedStyle(document.documentElement)
      .getPropertyValue(token)
      .replace(/light-dark\((.*),(.*)\)/, this.name === "light" ? "$1" : "$2")
      .trim());
  }
}

export const theme = new Theme();
