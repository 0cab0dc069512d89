<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { tick } from "svelte";
  import type { Change } from "./binding";
  import IconButton from "./IconButton.svelte";

  const { label, onreset }: { label: string; onreset: (change: Change) => void } = $props();

  let holder: HTMLElement;

  const CONTROL = "input, select, [role='switch']";

  async function reset(): Promise<void> {
    const row = holder.parentElement;
    const hadKeyboard = holder.matches(":has(:focus-visible)");
    onreset({ label: `Reset ${label}` });
    if (!row || !hadKeyboard) return;
    // This button has now gone, so its control takes the focus. A vector's is on the next line.
    await tick();
    const own = row.querySelector<HTMLElement>(CONTROL);
    (own ?? row.nextElementSibling?.querySelector<HTMLElement>(CONTROL))?.focus();
  }
</script>

<span bind:this={holder}>
  <IconButton small icon={RotateCcw} label="Reset {label}" onclick={reset} />
</span>

<style>
  span {
    display: flex;
    color: var(--muted);
  }
</style>
