<script lang="ts">
  import { watch } from "runed";
  import type { Snippet } from "svelte";
  import { doc } from "../../state/document.svelte";
  import PaneMessage from "../../ui/PaneMessage.svelte";

  const { children }: { children: Snippet } = $props();

  let retry: (() => void) | null = null;

  function tryAgain(): void {
    const reset = retry;
    retry = null;
    reset?.();
  }

  function onerror(error: unknown, reset: () => void): void {
    retry = reset;
    console.error(error);
  }

  watch(() => doc.preset, tryAgain);
</script>

<!-- If anything inside fails to draw, all of it goes, so that no old verdict is left standing. -->
<svelte:boundary {onerror}>
  {@render children()}
  {#snippet failed(error)}
    <div>
      <PaneMessage
        error="This could not be drawn, so nothing here has been checked. Your preset is unchanged. {error}"
      >
        <button class="button" onclick={tryAgain}>Try again</button>
      </PaneMessage>
    </div>
  {/snippet}
</svelte:boundary>

<style>
  div {
    display: grid;
    grid-column: 2 / -1;
    height: 100%;
  }
</style>
