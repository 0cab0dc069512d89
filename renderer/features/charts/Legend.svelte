<script lang="ts">
  import type { SeriesStyle } from "./lane";

  const { entries }: { entries: readonly SeriesStyle[] } = $props();
</script>

<ul class="row grow">
  {#each entries as { label, color, dashed } (label)}
    <li class={["hint", { dashed }]} style:--color="var({color})">{label}</li>
  {/each}
</ul>

<style>
  ul {
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    overflow: hidden;
    white-space: nowrap;
  }

  li::before {
    display: inline-block;
    width: 14px;
    margin-right: 6px;
    border-top: 2px solid var(--color);
    content: "";
    vertical-align: middle;
  }

  .dashed::before {
    border-top-style: dashed;
  }
</style>
