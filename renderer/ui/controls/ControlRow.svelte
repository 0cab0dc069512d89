<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { tick, type Snippet } from "svelte";
  import type { Field } from "../../../presets/schema/field";
  import type { Change } from "./binding";
  import HelpLabel from "./HelpLabel.svelte";
  import IconButton from "./IconButton.svelte";

  interface Props {
    field: Field;
    /** Given while the value differs from its default. */
    onreset?: ((change: Change) => void) | false;
    /** Stands in for the label. */
    heading?: Snippet;
    children?: Snippet;
  }

  const { field, onreset, heading, children }: Props = $props();

  const CONTROL = "input, select, [role='switch']";

  let row: HTMLElement;

  async function reset(): Promise<void> {
    const hadKeyboard = row.matches(":has(.reset :focus-visible)");
    if (onreset) onreset({ label: `Reset ${field.label}` });
    if (!hadKeyboard) return;
    // The button has now gone, so its control takes the focus. A vector's is on the next line.
    await tick();
    row?.parentElement?.querySelector<HTMLElement>(CONTROL)?.focus();
  }
</script>

<div class="row tight control-row" bind:this={row}>
  {#if heading}{@render heading()}{:else}<HelpLabel {field} />{/if}
  {#if onreset}
    <span class="row reset">
      <IconButton small icon={RotateCcw} label="Reset {field.label}" onclick={reset} />
    </span>
  {/if}
  <span class="grow"></span>
  {@render children?.()}
</div>

<style>
  .control-row {
    min-height: var(--control-height);
  }

  .reset {
    flex: none;
    color: var(--muted);
  }
</style>
