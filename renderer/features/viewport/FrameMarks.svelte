<script lang="ts">
  import StatusIcon from "../../ui/controls/StatusIcon.svelte";
  import { shown } from "./shown-guides";
  import { OUTLINE, type Place, type Sighting } from "./sighting";

  interface Props {
    width: number;
    height: number;
    sighting: Sighting | null | undefined;
    /** Without it, nothing on screen stands for the target. */
    marksTarget: boolean;
  }

  const { width, height, sighting, marksTarget }: Props = $props();

  /** Shares of the picture within which a television shows the action, and text. */
  const SAFE_AREAS = [0.93, 0.9];

  /** Pixels from the frame's edge to an arrow that points past it. */
  const EDGE_MARGIN = 12;

  /** In pixels. A place that is off screen is drawn in towards the middle, up to the edge. */
  function pixelOf({ x, y }: Place): { x: number; y: number; isOff: boolean } {
    const beyond = Math.max(Math.abs(x), Math.abs(y));
    const [scale, margin] = beyond > 1 ? [beyond, EDGE_MARGIN] : [1, 0];
    return {
      x: width / 2 + (x / scale) * (width / 2 - margin),
      y: height / 2 - (y / scale) * (height / 2 - margin),
      isOff: beyond > 1,
    };
  }

  const isPlaced = (place?: Place | null): boolean =>
    marksTarget && !!place && Number.isFinite(place.x + place.y);
</script>

{#snippet outline(place: Place)}
  {const { x, y, isOff } = $derived(pixelOf(place))}
  {const tall = $derived(Math.min(place.size, 20) * height)}
  {#if !isOff}
    <rect
      class="outline"
      x={x - (OUTLINE.girth * tall) / 2}
      y={y - (1 - OUTLINE.centre) * tall}
      width={OUTLINE.girth * tall}
      height={tall}
      rx={(OUTLINE.girth * tall) / 2}
    />
  {/if}
{/snippet}

{#snippet arrowhead(to: { x: number; y: number }, from: { x: number; y: number })}
  <path
    class="arrowhead"
    d="M5 0 -9 8 -9 -8Z"
    style:transform="translate({to.x}px, {to.y}px) rotate({Math.atan2(
      to.y - from.y,
      to.x - from.x,
    )}rad)"
  />
{/snippet}

<!-- All that is drawn over one frame of the game, but for the framing's zones. -->
<svg {width} {height} aria-hidden="true">
  {#if shown.thirds.isOn}
    {#each [1 / 3, 2 / 3] as share (share)}
      <path class="guide" d="M{share * width} 0V{height}M0 {share * height}H{width}" />
    {/each}
  {/if}
  {#if shown.safeAreas.isOn}
    {#each SAFE_AREAS as share, index (share)}
      <rect
        class="guide"
        x={((1 - share) * width) / 2}
        y={((1 - share) * height) / 2}
        width={share * width}
        height={share * height}
        stroke-dasharray={index > 0 ? "4 4" : undefined}
      />
    {/each}
  {/if}
  {#if sighting && isPlaced(sighting)}
    {const here = $derived(pixelOf(sighting))}
    {const other = $derived(sighting.move?.other)}
    {#if sighting.isHidden}{@render outline(sighting)}{/if}
    {#if other && isPlaced(other)}
      {const [from, to] = $derived(
        other.isEarlier ? [pixelOf(other), here] : [here, pixelOf(other)],
      )}
      {@render outline(other)}
      {#if Math.hypot(to.x - from.x, to.y - from.y) > 16}
        <path class="path" d="M{from.x} {from.y}L{to.x} {to.y}" />
        {@render arrowhead(to, from)}
      {/if}
    {/if}
    {#if here.isOff}
      {@render arrowhead(here, { x: width / 2, y: height / 2 })}
    {:else}
      <circle data-testid="target-centre" cx={here.x} cy={here.y} r="3" />
    {/if}
  {/if}
</svg>
<div class="row tight faults" data-testid="frame-faults">
  {#each sighting?.words ?? [] as each (each)}
    <span class="row tight"><StatusIcon status="warning" size={12} />{each}</span>
  {/each}
</div>

<style>
  svg,
  .faults {
    position: absolute;
    inset: 0 0 auto;
    pointer-events: none;
  }

  svg {
    fill: none;
  }

  .guide {
    stroke: var(--text);
    opacity: 0.45;
  }

  circle {
    fill: #ffffff;
    stroke: #111418;
    stroke-width: 1.5;
  }

  .outline,
  .path {
    stroke: var(--text);
    stroke-width: 1.5;
  }

  .outline {
    stroke-dasharray: 5 4;
  }

  .arrowhead {
    fill: var(--series-target);
    stroke: var(--page);
  }

  .faults {
    flex-wrap: wrap;
    justify-content: center;
    padding: var(--space-2);
  }

  .faults span {
    padding: 1px var(--space-2) 1px 6px;
    border: 1px solid var(--warning);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
