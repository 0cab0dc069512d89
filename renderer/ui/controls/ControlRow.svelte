<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Field } from "../../../presets/schema/field";
  import type { Change } from "./binding";
  import HelpLabel from "./HelpLabel.svelte";
  import ResetButton from "./ResetButton.svelte";

  interface Props {
    field: Field;
    /** Given while the value differs from its default. */
    onreset?: ((change: Change) => void) | false;
    children?: Snippet;
  }

  const { field, onreset, children }: Props = $props();
</script>

<div class="row tight control-row">
  <HelpLabel {field} />
  {#if onreset}<ResetButton label={field.label} {onreset} />{/if}
  <span class="grow"></span>
  {@render children?.()}
</div>

<style>
  .control-row {
    min-height: var(--control-height);
  }
</style>
