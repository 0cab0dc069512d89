<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../../controls/IconButton.svelte";
  import { ratesSession } from "./rates-session.svelte";
</script>

{#if ratesSession.offersLaw}
  <div class="row">
    <span>Already have a camera?</span>
    <button class="button small primary" onclick={() => (ratesSession.isAskingForLaw = true)}>
      What does my game do now?
    </button>
    <IconButton small icon={X} label="Dismiss" onclick={() => ratesSession.withdrawOffer()} />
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
