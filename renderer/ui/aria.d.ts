import "svelte/elements";

declare module "svelte/elements" {
  interface AriaAttributes {
    /** A control's help text, which F1 shows. Svelte's own types lack it. */
    "aria-description"?: string;
  }
}
