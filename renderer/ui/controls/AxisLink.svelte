<script lang="ts">
  import { axisValues, type PerAxis } from "../../../presets/schema/field";
  import type { Binding } from "./binding";

  const { label, value, onchange }: Binding<PerAxis> & { label: string } = $props();

  const isSplit = $derived(typeof value !== "number");

  function toggle(): void {
    const values = axisValues(value);
    onchange(isSplit ? values[0] : values, { label: isSplit ? "Link axes" : "Split axes" });
  }
</script>

<button
  class="button quiet small"
  aria-label="XYZ: set {label.toLowerCase()} for each axis"
  aria-pressed={isSplit}
  title={isSplit ? "Use the X value for all axes" : "Set each axis by itself"}
  onclick={toggle}
>
  XYZ
</button>

<style>
  .button.small {
    padding: 0 var(--space-1);
  }

  .button:not([aria-pressed="true"]) {
    color: var(--muted);
  }
</style>
