<script lang="ts">
  import type uPlot from "uplot";
  import PaneMessage from "../../ui/PaneMessage.svelte";
  import Legend from "./Legend.svelte";
  import { logPlot, type LogChartData } from "./log-plot";
  import { offerForExport, type Sheet } from "./on-screen";
  import { SHEET_CHART_WIDTH } from "./png";

  interface Props {
    data: LogChartData | undefined;
    /** Metres at which to draw a line. */
    mark: number;
    error?: string | null;
  }

  const { data, mark, error }: Props = $props();

  const EXPORT_SIZE = { width: SHEET_CHART_WIDTH, height: 640 };

  let holder: HTMLDivElement;
  let width = $state(0);
  let height = $state(0);
  let plot = $state.raw<uPlot>();

  $effect(() => {
    if (!data || width === 0 || height === 0) return undefined;
    const made = logPlot(holder, data, { width, height });
    // Its scales are set in a microtask, and the mark needs them.
    queueMicrotask(() => (plot = made));
    return () => made.destroy();
  });

  function sheetOf(chart: LogChartData): Sheet {
    const draw = (): { canvas: HTMLCanvasElement; destroy: () => void } => {
      const { ctx, destroy } = logPlot(document.createElement("div"), chart, EXPORT_SIZE);
      return { canvas: ctx.canvas, destroy };
    };
    const series = chart.series.map(({ label, ys }) => ({ label, t: chart.xs, values: ys }));
    const about = { title: chart.title, unit: "", against: "distance", height: EXPORT_SIZE.height };
    return { legend: chart.series, charts: [{ ...about, series, draw }] };
  }

  $effect(() => data && offerForExport(() => sheetOf(data)));

  const markBox = $derived.by(() => {
    if (!plot || !data || mark < data.xs[0] || mark > data.xs[data.xs.length - 1]) return null;
    const { left, top, height: tall } = plot.bbox;
    const x = left / devicePixelRatio + plot.valToPos(mark, "x");
    return `left: 0; translate: ${x}px ${top / devicePixelRatio}px; height: ${tall / devicePixelRatio}px`;
  });
</script>

<section class="headed" aria-label="Chart">
  <div class="row bar">
    <strong>{data?.title}</strong>
    <Legend entries={data?.series ?? []} />
  </div>
  <div class="plot contained">
    <div
      class="cover"
      bind:this={holder}
      bind:clientWidth={width}
      bind:clientHeight={height}
      role="img"
      aria-label="{data?.title} against distance"
    ></div>
    {#if markBox}<div class="playhead" style={markBox}></div>{/if}
    {#if !data}<PaneMessage {error} busy="Simulating…" />{/if}
  </div>
</section>

<style>
  .bar {
    height: 32px;
    gap: var(--space-4);
    padding: 0 var(--space-3);
    white-space: nowrap;
  }

  .plot {
    display: grid;
    place-items: center;
  }
</style>
