<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import type { Change } from "../document/history";
  import IconButton from "./IconButton.svelte";

  const { label, onreset }: { label: string; onreset: (change: Change) => void } = $props();

  let holder: HTMLElement;

  function reset(): void {
    // This button is about to go, so the control that it belongs to takes the focus.
    const nearby = holder.parentElement?.parentElement;
    const control = "input, select, [role='switch']";
    const own = holder.parentElement?.querySelector(control) ?? nearby?.querySelector(control);
    if (holder.matches(":has(:focus-visible)") && own instanceof HTMLElement) own.focus();
    onreset({ label: `Reset ${label}` });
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
