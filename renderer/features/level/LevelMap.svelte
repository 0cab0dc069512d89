<!-- A level that can be turned, moved, zoomed and clicked, with a person or a path on it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Triple } from "../../../presets/schema/field";
  import { TARGET_HEIGHT } from "../../../presets/schema/framing";
  import type { LevelDrawing } from "../../../sim-worker/level/drawing";
  import { shownLevel } from "../../state/shown-level.svelte";
  import Segmented from "../../ui/controls/Segmented.svelte";
  import CutSlider from "./CutSlider.svelte";
  import { cornersOf, EditorCamera, type Pixel } from "./editor-camera";
  import LevelCanvas from "./LevelCanvas.svelte";
  import { mapGestures } from "./map-gestures";

  interface Props {
    drawing: LevelDrawing;
    /** Where the person's feet are. */
    person?: Triple;
    personLabel: string;
    path?: Triple[];
    onclick?: (camera: EditorCamera, at: Pixel) => void;
  }

  const { drawing, person, personLabel, path = [], onclick }: Props = $props();

  const VIEWS = [
    { value: "3D", label: "3D" },
    { value: "Top", label: "Top" },
    { value: "close", label: "Close up" },
  ] as const;

  const PERSON = TARGET_HEIGHT.initial;

  /** Metres that a close-up shows to each side of the person. */
  const CLOSE_UP = 4;

  let view = $state<(typeof VIEWS)[number]["value"]>("3D");
  let width = $state(0);
  let height = $state(0);

  const hasSize = $derived(width > 0 && height > 0);
  const isPresets = $derived(drawing === shownLevel.drawing);
  let framed = $derived.by(() => {
    void [drawing, view, hasSize];
    return untrack(() => {
      const near = (way: number): Triple => person?.map((at) => at + way * CLOSE_UP) as Triple;
      const box = view === "close" && person ? { min: near(-1), max: near(1) } : drawing;
      return EditorCamera.framing(cornersOf(box), view === "Top" ? "Top" : "3D", width, height, 20);
    });
  });
  const camera = $derived(framed.with({ width, height }));

  const isSeen = ({ x }: Pixel): boolean => !Number.isNaN(x);
  const steps = $derived(path.map((place) => camera.project(...place)));
  const figure = $derived.by(() => {
    if (!person) return undefined;
    const [x, y, z] = person;
    const radius = PERSON / 6;
    const [hips, head] = [radius, PERSON - radius].map((up) => camera.project(x, y + up, z));
    const { right } = camera;
    const side = camera.project(x + radius * right.x, y + radius, z + radius * right.z);
    return [hips, head].every(isSeen)
      ? { hips, head, radius: Math.max(1, side.x - hips.x) }
      : undefined;
  });

  const gestures = mapGestures({
    camera: () => camera,
    move: (to) => (framed = to),
    click: (at) => onclick?.(camera, at),
  });
</script>

<div class="map boxed" bind:clientWidth={width} bind:clientHeight={height}>
  <LevelCanvas {drawing} {camera} ceiling={isPresets ? shownLevel.ceiling : Infinity} />
  <svg
    role="img"
    aria-label="The level"
    style:cursor={onclick ? "crosshair" : "grab"}
    {...gestures}
  >
    {#if hasSize}
      <polyline
        points={steps
          .filter(isSeen)
          .map(({ x, y }) => `${x},${y}`)
          .join(" ")}
      />
      {#each steps as step, index (index)}
        {#if isSeen(step)}<circle cx={step.x} cy={step.y} r="4" />{/if}
      {/each}
      {#if figure}
        {const { hips, head, radius } = $derived(figure)}
        <path d="M{hips.x} {hips.y}L{head.x} {head.y}" stroke-width={2 * radius} />
        <path d="M{head.x} {head.y - radius - 4}v-14" />
        <text x={head.x} y={head.y - radius - 23}>{personLabel}</text>
      {/if}
    {/if}
  </svg>
  <div class="row tight bar">
    <Segmented label="View" options={person ? VIEWS : VIEWS.slice(0, 2)} bind:value={view} />
    {#if isPresets}<CutSlider {drawing} />{/if}
  </div>
</div>

<style>
  .map {
    position: relative;
    flex: 1;
    min-height: 240px;
    overflow: hidden;
    background: var(--scene-sky);
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    touch-action: none;
    user-select: none;
  }

  svg > :global(*) {
    pointer-events: none;
  }

  polyline,
  path {
    fill: none;
    stroke: var(--series-target);
    stroke-linecap: round;
  }

  polyline {
    stroke-width: 2;
  }

  circle {
    fill: var(--series-target);
    stroke: var(--scene-sky);
  }

  text {
    fill: var(--text);
    stroke: var(--panel);
    stroke-linejoin: round;
    stroke-width: 4;
    font-weight: 600;
    paint-order: stroke;
    text-anchor: middle;
  }

  .bar {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
  }
</style>
