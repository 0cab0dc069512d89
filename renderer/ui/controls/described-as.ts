/** Gives a control its help text. It is spread, because Svelte's types lack this ARIA attribute. */
export function describedAs(help: string): object {
  return { "aria-description": help };
}
