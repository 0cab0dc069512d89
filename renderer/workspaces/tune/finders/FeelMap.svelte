<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { axisValues } from "../../../../presets/schema/field";
  import type { Follow } from "../../../../presets/schema/follow";
  import type { Scenario } from "../../../../presets/schema/scenario";
  import { followAtCell, MAP_SIZE } from "../../../../sim-worker/studies/feel-map/map-axes";
  import { formatNumber, formatSeconds } from "../../../../common/units";
  import { cameraContext } from "../../../state/camera.svelte";
  import { Job } from "../../../state/job.svelte";
  import type { HeatCell } from "../../../features/charts/heat-grid";
  import HeatMap from "../../../features/charts/HeatMap.svelte";
  import IconButton from "../../../ui/controls/IconButton.svelte";
  import Segmented from "../../../ui/controls/Segmented.svelte";
  import { doc } from "../../../state/document.svelte";
  import PaneMessage from "../../../ui/PaneMessage.svelte";
  import { tuneSession } from "../tune-session.svelte";
  import { MAP_FIGURES, mapGrid, type MapFigure } from "./map-figures";

  interface Props {
    scenario: Scenario;
    /** The preset's follow, or the spring nearest to it. */
    spring: Follow;
    cursor: HeatCell | null;
  }

  let { scenario, spring, cursor = $bindable() }: Props = $props();

  const camera = cameraContext.get();

  // Damping and stiffness only move the mark, so the map is not made again for them.
  const basis = $derived(
    JSON.stringify([followAtCell(spring, 0, 0), camera.settings.timestep, doc.preset.goals]),
  );
  const mapped = $derived(scenario);
  const job = new Job("map", "feelMap", () => {
    void basis;
    return { preset: untrack(() => camera.presetWith({ follow: spring })), scenario: mapped };
  });
  const map = $derived(job.progress ?? job.output);

  const wanted = $derived(map && mapGrid(map, tuneSession.mapFigure));
  const figure = $derived(map && !wanted ? "lag" : tuneSession.mapFigure);
  const grid = $derived(wanted ?? (map && mapGrid(map, figure)));

  const options = $derived(
    Object.entries(MAP_FIGURES).map(([value, { label }]) => ({ value: value as MapFigure, label })),
  );

  function place({ stiffness, dampingRatio }: Follow): { x: number; y: number } {
    return { x: axisValues(stiffness)[0], y: axisValues(dampingRatio)[0] };
  }

  const reading = $derived.by(() => {
    if (!map) return "";
    if (!cursor) {
      if (!wanted) return "This target never stops, so only lag and acceleration are mapped.";
      const part = map.duration < scenario.duration ? ` First ${formatSeconds(map.duration)}.` : "";
      return `Point to preview, click to apply.${part}`;
    }
    const cell = cursor.row * MAP_SIZE + cursor.column;
    const { x, y } = place(followAtCell(spring, cursor.column, cursor.row));
    const { format, blank } = MAP_FIGURES[figure];
    const value = map.figures[figure][cell];
    const shown = map.unstable[cell] ? "Unstable" : Number.isFinite(value) ? format(value) : blank;
    return `Damping ${formatNumber(y)}, stiffness ${formatNumber(x)}: ${shown}`;
  });

  function apply({ column, row }: HeatCell): void {
    camera
      .bind("follow")
      .onchange(followAtCell(spring, column, row), { label: "Pick from the feel map" });
  }
</script>

<section class="column" aria-label="Feel map" aria-busy={job.busy}>
  <header class="row">
    <Segmented
      label="Colour by"
      {options}
      bind:value={() => figure, (value) => (tuneSession.mapFigure = value)}
    />
    <span class="grow"></span>
    {#if job.busy}
      <progress aria-label="Filling the map" value={1 / (job.progress?.stride ?? Infinity)}
      ></progress>
      <button class="button small" onclick={() => job.cancel()}>Cancel</button>
    {:else if job.isCancelled}
      <span class="hint">Stopped before the end.</span>
      <button class="button small" onclick={() => job.restart()}>Start again</button>
    {/if}
    <IconButton
      small
      icon={X}
      label="Close the map"
      onclick={() => (tuneSession.showsMap = false)}
    />
  </header>
  {#if grid}
    <HeatMap {grid} label="Damping by stiffness" mark={place(spring)} bind:cursor onpick={apply} />
  {:else}
    <PaneMessage
      error={job.error}
      busy={!map && job.busy && "Filling the map…"}
      empty={map ? "This solver is unstable at every setting." : undefined}
    />
  {/if}
  <footer class="row hint">
    <span class="grow truncate" role="status" data-testid="map-reading">{reading}</span>
    {#if map?.meetsGoals}
      <span class="key goals"></span>
      {map.meetsGoals.includes(1) ? "Meets the goals" : "Nothing meets the goals"}
    {/if}
    {#if map?.figures[figure].includes(Infinity)}
      <span class="key blank"></span>
      {MAP_FIGURES[figure].blank}
    {/if}
    {#if map?.unstable.includes(1)}<span class="key unstable"></span> Unstable{/if}
  </footer>
</section>

<style>
  section {
    contain: strict;
  }
  header {
    padding: var(--space-2) var(--space-2) 0;
  }
  footer {
    padding: 0 var(--space-3) var(--space-1);
    white-space: nowrap;
  }
  progress {
    width: 80px;
  }
  .key {
    width: 12px;
    height: 10px;
  }
  .goals {
    border: 2px solid #fff;
    box-shadow: 0 0 0 1px #000a;
  }
  .blank {
    border: 1px solid var(--line-strong);
    background: var(--hover);
  }
  .unstable {
    background: repeating-linear-gradient(-45deg, var(--error) 0 1px, transparent 1px 4px);
  }
</style>
