<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import type { Snippet } from "svelte";
  import type { Field } from "../../presets/schema/field";
  import HelpLabel from "./HelpLabel.svelte";
  import IconButton from "./IconButton.svelte";

  interface Props {
    field: Field;
    /** Given while the value differs from its default. */
    onreset?: (() => void) | false;
    children?: Snippet;
  }

  const { field, onreset, children }: Props = $props();
</script>

<div class="control-row">
  <HelpLabel {field} />
  {#if onreset}
    <span class="reset">
      <IconButton small icon={RotateCcw} label="Reset {field.label}" onclick={onreset} />
    </span>
  {/if}
  <span class="grow"></span>
  {@render children?.()}
</div>

<style>
  .control-row {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--control-height);
  }

  .reset {
    display: flex;
    color: var(--muted);
  }
</style>
