<script lang="ts">
  import { timeline } from "../../state/timeline.svelte";
  import { RIGHT_MARGIN, TIME_AXIS_HEIGHT, Y_AXIS_WIDTH } from "./lane";

  /** Pixels. A shorter drag is a click. */
  const DRAG_THRESHOLD = 4;
  const ZOOM_PER_WHEEL_PIXEL = 0.002;

  let width = $state(1);
  let dragStart = $state<number | null>(null);

  const [from, to] = $derived(timeline.view);
  const pixelsAt = (time: number): number => ((time - from) / (to - from)) * width;
  const timeAt = ({ offsetX }: MouseEvent): number =>
    from + Math.min(1, Math.max(0, offsetX / width)) * (to - from);

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    dragStart = timeAt(event);
  }

  function onPointerUp(event: PointerEvent): void {
    if (dragStart === null) return;
    const [start, end] = [dragStart, timeAt(event)];
    dragStart = null;
    if (Math.abs(pixelsAt(end) - pixelsAt(start)) < DRAG_THRESHOLD) timeline.pauseAt(end);
    else timeline.zoomTo(Math.min(start, end), Math.max(start, end));
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pivot = timeAt(event);
    const factor = Math.exp(event.deltaY * ZOOM_PER_WHEEL_PIXEL);
    const pan = (event.deltaX / width) * (to - from);
    timeline.zoomTo(pivot - (pivot - from) * factor + pan, pivot + (to - pivot) * factor + pan);
  }
</script>

<!-- For the pointer only: the playback bar and the zoom buttons do the same by keyboard. -->
<div
  class="overlay contained"
  style:inset="0 {RIGHT_MARGIN}px {TIME_AXIS_HEIGHT}px calc(var(--label-width) + {Y_AXIS_WIDTH}px)"
  role="presentation"
  data-testid="time-overlay"
  bind:clientWidth={width}
  onpointerdown={onPointerDown}
  onpointerup={onPointerUp}
  onpointercancel={() => (dragStart = null)}
  onpointermove={(event) => (timeline.cursor = timeAt(event))}
  onpointerleave={() => (timeline.cursor = null)}
  ondblclick={() => timeline.resetZoom()}
  onwheel={onWheel}
>
  {#if timeline.cursor !== null}
    {const at = $derived(pixelsAt(timeline.cursor))}
    {#if dragStart !== null}
      {const start = $derived(pixelsAt(dragStart))}
      <div
        class="selection"
        style:left="{Math.min(start, at)}px"
        style:width="{Math.abs(at - start)}px"
      ></div>
    {/if}
    <div class="cursor" style:translate="{at}px">
      <span class={["hint numeric", { flipped: at > width - 64 }]}>
        {timeline.cursor.toFixed(3)} s
      </span>
    </div>
  {/if}
  <div class="playhead" style:translate="{pixelsAt(timeline.time)}px"></div>
</div>

<style>
  .overlay {
    position: absolute;
    cursor: crosshair;
    touch-action: none;
  }

  .overlay > div {
    position: absolute;
    inset-block: 0;
    pointer-events: none;
  }

  .cursor {
    border-left: 1px dashed var(--muted);
  }

  .cursor span {
    position: absolute;
    left: var(--space-1);
    padding: 0 var(--space-1);
    border-radius: var(--space-1);
    background: var(--hover);
    color: var(--text);
  }

  .cursor .flipped {
    right: var(--space-1);
    left: auto;
  }

  .selection {
    background: var(--accent);
    opacity: 0.18;
  }
</style>
