<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { timeline } from "../../state/timeline.svelte";
  import { RIGHT_MARGIN, Y_AXIS_WIDTH } from "../charts/lane";
  import type { MarkRow } from "./fault-marks";
  import MarkTrack from "./MarkTrack.svelte";

  /** `none` is said when there are no rows. */
  const { rows, none }: { rows: readonly MarkRow[]; none: string } = $props();

  const margin = `0 ${RIGHT_MARGIN}px 0 ${Y_AXIS_WIDTH}px`;

  function goToNext({ marks }: MarkRow): void {
    timeline.pauseAt((marks.find(({ time }) => time > timeline.time) ?? marks[0]).time);
  }
</script>

<!-- For each row, a label cell and a drawing cell of the chart stack. -->
{#each rows as row (row.label)}
  <button
    class="row tight hint name"
    aria-label="Next: {row.label}"
    title="Go to the next"
    onclick={() => goToNext(row)}
  >
    <strong>{row.label}</strong>
    {row.marks.length}
    <ChevronRight size={11} />
  </button>
  <div data-marks={row.label} style:margin><MarkTrack {row} span={timeline.view} /></div>
{:else}
  <strong class="row hint name">Faults</strong>
  <p class="row hint" style:margin>{none}</p>
{/each}

<style>
  .name {
    height: 17px;
    padding-left: var(--space-3);
    white-space: nowrap;
  }

  button strong {
    color: var(--text);
  }

  button:hover {
    background: var(--hover);
  }

  div {
    --mark-size: 9px;
    display: grid;
  }
</style>
