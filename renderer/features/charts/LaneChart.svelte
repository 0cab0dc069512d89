<script lang="ts">
  import { watch } from "runed";
  import { theme } from "../../ui/theme.svelte";
  import { timeline } from "../../state/timeline.svelte";
  import type { Lane } from "./lane";
  import { LanePlot } from "./lane-plot";

  const { lane, hasTimeAxis }: { lane: Lane; hasTimeAxis: boolean } = $props();

  let holder: HTMLDivElement;
  let plot = $state.raw<LanePlot>();
  let width = $state(0);
  let height = $state(0);

  /** uPlot fixes these when a chart is made, so a change to any of them makes a new one. */
  const build = $derived(
    [
      hasTimeAxis,
      ...lane.series.map(({ color, dashed }) => `${color} ${dashed}`),
      theme.name,
    ].join(),
  );

  watch(
    () => build,
    () => {
      const made = (plot = new LanePlot(holder, lane, hasTimeAxis));
      return () => made.destroy();
    },
  );

  $effect(() => {
    if (width > 0 && height > 0) plot?.draw(lane, timeline.view, { width, height });
  });
</script>

<div
  class="contained"
  bind:this={holder}
  bind:clientWidth={width}
  bind:clientHeight={height}
  role="img"
  aria-label="{lane.title}{lane.unit && ` in ${lane.unit}`} against time"
></div>
