<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { LIBRARY } from "../../../presets/library";
  import { lawOffered, navigation } from "../../state/navigation.svelte";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import { doc } from "../../state/document.svelte";
</script>

<!-- It would cover the picture of someone who is already at work. -->
{#if !lawOffered.current && doc.preset === LIBRARY[0]}
  <div class="row">
    <span>Already have a camera?</span>
    <button class="button small primary" onclick={() => (navigation.dialog = "game-law")}>
      What does my game do now?
    </button>
    <button class="button small" onclick={() => (navigation.dialog = "problems")}>
      Something else…
    </button>
    <IconButton small icon={X} label="Dismiss" onclick={() => lawOffered.set("yes")} />
  </div>
{/if}

<style>
  div {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--panel);
  }
</style>
