<!-- The level, painted with the audit's faults. -->
<script lang="ts">
  import Scan from "@lucide/svelte/icons/scan";
  import type { LevelDrawing } from "../../../sim-worker/level/drawing";
  import type { Audit } from "../../../sim-worker/studies/audit/result";
  import type { AuditFault } from "../../../sim-worker/studies/audit/words";
  import CutSlider from "../../features/level/CutSlider.svelte";
  import {
    cornersOf,
    EditorCamera,
    VIEWPOINTS,
    type Pixel,
  } from "../../features/level/editor-camera";
  import LevelCanvas from "../../features/level/LevelCanvas.svelte";
  import { mapGestures } from "../../features/level/map-gestures";
  import type { Viewpoint } from "../../state/rails-session.svelte";
  import { shownLevel } from "../../state/shown-level.svelte";
  import { painted } from "../../ui/canvas";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import Segmented from "../../ui/controls/Segmented.svelte";
  import { auditRun } from "./audit-run.svelte";
  import { floorPaint } from "./floor-paint";
  import { floorExtent, markAt, paintMarks } from "./map-marks";
  import MapLegend from "./MapLegend.svelte";

  interface Props {
    drawing: LevelDrawing;
    audit: Audit | undefined;
    isOutdated: boolean;
  }

  const { drawing, audit, isOutdated }: Props = $props();

  /** Pixels kept free around the level. */
  const MARGIN = 36;
  const VIEWS = (Object.keys(VIEWPOINTS) as Viewpoint[]).map((value) => ({ value, label: value }));

  let width = $state(0);
  let height = $state(0);
  let alone = $state<AuditFault | null>(null);

  const isSideOn = $derived(!!audit?.isSideOn);
  let viewpoint: Viewpoint = $derived(isSideOn ? "Front" : "Top");
  /** Until the user moves the view, it keeps all of the level in frame. */
  let moved = $derived.by((): EditorCamera | null => {
    void [viewpoint, shownLevel.bare];
    return null;
  });
  const corners = $derived(cornersOf(audit ? floorExtent(audit) : drawing));
  const camera = $derived(
    moved?.with({ width, height }) ??
      EditorCamera.framing(corners, viewpoint, width, height, MARGIN),
  );
  const { ceiling } = $derived(shownLevel);
  const view = $derived(audit && { audit, camera, alone, ceiling });
  const paint = $derived(audit && floorPaint(audit, alone, ceiling));

  function click(at: Pixel): void {
    if (!view) return;
    const mark = markAt(view, at);
    if (!mark || "scenario" in mark) auditRun.show(mark);
    else void auditRun.showPlace(mark.place, mark.fault);
  }

  const gestures = mapGestures({ camera: () => camera, move: (to) => (moved = to), click });
</script>

<section aria-label="The level" bind:clientWidth={width} bind:clientHeight={height}>
  <LevelCanvas {drawing} {camera} {ceiling} overlay={paint} />
  <canvas
    {@attach painted(width, height, (context) => view && paintMarks(context, view, auditRun.spot))}
    data-testid="audit-map"
    {...gestures}
  ></canvas>
  <div class="row tight bar top">
    <Segmented label="View" options={VIEWS} bind:value={viewpoint} />
    <span class="chip">
      <IconButton small icon={Scan} label="Frame the level" onclick={() => (moved = null)} />
    </span>
    {#if isOutdated}<span class="chip hint outdated">Out of date</span>{/if}
    <span class="grow"></span>
    <CutSlider {drawing} />
  </div>
  {#if audit}
    <div class="row bar bottom"><span class="chip"><MapLegend bind:alone /></span></div>
  {/if}
</section>

<style>
  section {
    position: relative;
    height: 100%;
    background: var(--scene-sky);
    contain: strict;
  }

  canvas {
    position: relative;
    touch-action: none;
  }

  .bar {
    position: absolute;
    inset-inline: var(--space-2);
    pointer-events: none;
  }

  .bar > :global(:not(.grow)) {
    pointer-events: auto;
  }

  .top {
    top: var(--space-2);
  }

  .bottom {
    bottom: var(--space-2);
  }

  .chip {
    display: flex;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) + 1px);
    background: var(--panel);
  }

  .outdated {
    padding: 3px var(--space-2);
    color: var(--warning);
    white-space: nowrap;
  }
</style>
