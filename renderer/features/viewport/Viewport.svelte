<script lang="ts" module>
  let showsGuides = $state(true);
</script>

<script lang="ts">
  import { watch } from "runed";
  import { onDestroy, type Snippet } from "svelte";
  import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../sim-worker/scenario/viewing";
  import { theme } from "../../ui/theme.svelte";
  import PaneMessage from "../../ui/PaneMessage.svelte";
  import { timeline } from "../../state/timeline.svelte";
  import type { Actor } from "./actor";
  import { arrangePanes, magnifiers, type Layout } from "./panes";
  import { Stage, type Pane } from "./stage";

  interface Props {
    actors: readonly Actor[];
    /** Reads between frames. Leave it off to show each frame for as long as the game did. */
    blend?: boolean;
    layout?: Layout;
    hasInset?: boolean;
    /** Adds to each lens a magnifier of this many times. */
    magnification?: number;
    /** In live play there is no timeline, and the picture is drawn whenever this changes. */
    liveFrame?: object | null;
    /** Lies over the foot of the picture. */
    children?: Snippet;
  }

  let {
    actors,
    blend = false,
    layout = $bindable("lens"),
    hasInset = true,
    magnification,
    liveFrame,
    children,
  }: Props = $props();

  let canvas: HTMLCanvasElement;
  let stage = $state.raw<Stage | null>();
  let width = $state(0);
  let height = $state(0);

  const count = $derived(actors.length);
  const arranged = $derived(count > 0 ? arrangePanes(layout, count, width, height) : []);
  const whole = $derived(arranged.slice(0, -1));
  const inset = $derived(hasInset ? arranged.at(-1) : undefined);
  const panes = $derived([
    ...whole,
    ...(magnification ? magnifiers(whole, magnification) : []),
    ...(inset ? [inset] : []),
  ]);

  $effect(() => {
    try {
      const made = new Stage(canvas);
      stage = made;
      // three.js rebuilds its own state first; a paused picture then needs drawing again.
      canvas.addEventListener("webglcontextrestored", askToDraw);
      return () => made.dispose();
    } catch {
      stage = null;
      return undefined;
    }
  });

  const cast = $derived({ actors, theme: theme.name, showsGuides });
  let staged: typeof cast | undefined;

  // Changes only ask for a draw, so that a burst of them costs one, and the charts go first.
  let request = 0;
  function draw(now: number): void {
    request = 0;
    if (!stage || width === 0 || height === 0) return;
    if (staged !== cast) stage.setActors((staged = cast).actors, showsGuides);
    if (timeline.playing || liveFrame) stage.watchFrameRate(now);
    stage.draw(width, height, panes, timeline.time, blend);
  }

  function askToDraw(): void {
    request ||= requestAnimationFrame(draw);
  }

  watch(() => [stage, cast, panes, timeline.time, liveFrame], askToDraw);
  onDestroy(() => cancelAnimationFrame(request));

  /** Pixels at each side of a pane that lie beyond the 16:9 screen for which bounds are kept. */
  function beyondScreen({ width, height }: Pane, actor: Actor | undefined): number {
    if (actor?.rig?.framing.bounds?.keep !== "view") return 0;
    return Math.max(0, (width - (height * SCREEN_WIDTH) / SCREEN_HEIGHT) / 2);
  }

  function box({ x, y, width, height }: Pane): string {
    return `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  }
</script>

<section aria-label="3D view" bind:clientWidth={width} bind:clientHeight={height}>
  <canvas bind:this={canvas} hidden={stage === null || count === 0}></canvas>
  {#if stage === null}
    <PaneMessage empty="The 3D view needs WebGL 2, which is off or missing here.">
      {#if hasInset}<p class="hint">Traces, figures and findings all still work.</p>{/if}
    </PaneMessage>
  {:else}
    {#each panes as pane, index (index)}
      {const actor = $derived(actors[pane.lens ?? -1])}
      {#snippet tag()}
        <span
          class={["tag hint", { keyed: actor && count > 1 }]}
          style:--color="var({actor?.color ?? '--text'})"
        >
          {actor?.label ?? "Overview"}
        </span>
      {/snippet}
      {#if pane.closeUp}
        <div class="pane magnifier" style={box(pane)}>
          <span class="tag hint">{magnification}×</span>
        </div>
      {:else if pane !== inset}
        <div
          class="pane whole"
          style={box(pane)}
          style:--beyond="{beyondScreen(pane, actor)}px"
          style:--inset-foot="{inset && pane === whole.at(-1) ? inset.y + inset.height : 0}px"
        >
          {@render tag()}
        </div>
      {:else}
        <button
          class="pane inset"
          style={box(pane)}
          title="Swap the two views"
          onclick={() => (layout = layout === "lens" ? "overview" : "lens")}
        >
          {@render tag()}
        </button>
      {/if}
    {/each}
    {#if actors.at(-1)?.trace.marks}
      <button
        class="button small guides"
        title="Draws what each stage of the rig is doing"
        aria-pressed={showsGuides}
        onclick={() => (showsGuides = !showsGuides)}
      >
        Guides
      </button>
    {/if}
  {/if}
  <div class="foot row">{@render children?.()}</div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    place-items: center;
    background: var(--scene-sky);
    contain: strict;
    text-align: center;
  }

  canvas,
  .pane {
    position: absolute;
  }

  .pane {
    outline: 2px solid var(--line);
  }

  .whole {
    --veil: color-mix(in srgb, var(--page) 70%, transparent);
    background:
      linear-gradient(var(--veil), var(--veil)) left / var(--beyond) 100% no-repeat,
      linear-gradient(var(--veil), var(--veil)) right bottom / var(--beyond)
        calc(100% - var(--inset-foot)) no-repeat;
  }

  .guides {
    position: absolute;
    top: 34px;
    left: var(--space-2);
  }

  .magnifier {
    /* Cross hairs that stand still, to see the shake against. */
    background:
      linear-gradient(var(--muted), var(--muted)) center / 1px 100% no-repeat,
      linear-gradient(var(--muted), var(--muted)) center / 100% 1px no-repeat;
  }

  .magnifier,
  .inset {
    outline: 1px solid var(--line-strong);
    box-shadow: 0 2px 10px #00000040;
  }

  .inset:hover,
  .inset:focus-visible {
    outline: 2px solid var(--accent);
  }

  .tag {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
    padding: 1px 6px;
    border-radius: var(--space-1);
    background: var(--panel);
    white-space: nowrap;
  }

  .inset .tag {
    top: var(--space-1);
    left: var(--space-1);
  }

  .keyed {
    box-shadow: inset 3px 0 var(--color);
    padding-left: 9px;
    color: var(--text);
  }

  .foot {
    position: absolute;
    inset: auto var(--space-2) var(--space-2);
    justify-content: center;
  }
</style>
