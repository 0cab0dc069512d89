<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import StatusIcon, { type Status } from "../../ui/controls/StatusIcon.svelte";
  import type { SeriesStyle } from "../charts/lane";

  interface Props extends HTMLButtonAttributes {
    series: SeriesStyle;
    figure: string;
    note: string;
    verdict: { status: Status; label: string };
  }

  const { series, figure, note, verdict, ...button }: Props = $props();
</script>

<!-- A row that picks one series, edged in its colour. -->
<button {...button} style:--color="var({series.color})">
  <span class="row">
    <span class="grow truncate">{series.label}</span>
    <strong class="numeric">{figure}</strong>
  </span>
  <span class="row"><span class="hint grow truncate">{note}</span><StatusIcon {...verdict} /></span>
</button>

<style>
  button {
    display: block;
    width: 100%;
    margin-bottom: 2px;
    padding: 2px var(--space-2);
    border-left: 3px solid var(--color);
    border-radius: 0 var(--space-1) var(--space-1) 0;
    text-align: left;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-pressed="true"] {
    background: var(--accent-wash);
  }
</style>
