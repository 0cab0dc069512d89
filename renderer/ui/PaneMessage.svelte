<script lang="ts">
  import type { Snippet } from "svelte";
  import StatusIcon from "./controls/StatusIcon.svelte";

  interface Props {
    /** Why there is nothing to show. It wins over the other two. */
    error?: string | null;
    /** What is being worked out, such as "Simulating…". */
    busy?: string | false;
    /** What to do to get something to show. */
    empty?: string;
    /** Buttons that lead on. */
    children?: Snippet;
  }

  const { error, busy, empty, children }: Props = $props();
</script>

<!-- Stands in for a picture, chart or result that is not there. -->
<div class="stack message">
  {#if error}
    <StatusIcon status="error" size={20} />
    <p role="alert">{error}</p>
  {:else if busy}
    <p class="hint after-a-blink">{busy}</p>
  {:else if empty}
    <p class="hint">{empty}</p>
  {/if}
  {@render children?.()}
</div>

<style>
  .message {
    position: relative;
    align-items: center;
    max-width: 480px;
    margin: auto;
    padding: var(--space-4);
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
