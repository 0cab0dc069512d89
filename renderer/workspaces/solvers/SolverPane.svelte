<script lang="ts">
  import type { SolverRun, SolversView } from "../../../sim-worker/studies/solvers/view";
  import { formatSeconds } from "../../../common/units";
  import { frameAt, timeline } from "../../state/timeline.svelte";
  import { isSideways, positionsAt, shapeOf, type Shape } from "./bench-shapes";
  import { solverStyle, type ProblemName } from "./solver-style";

  const { problem, view, run }: { problem: ProblemName; view: SolversView; run: SolverRun } =
    $props();

  let width = $state(0);
  let height = $state(0);

  const { label, color } = $derived(solverStyle(run.solver, problem));
  const truth = $derived(view.runs[0]);
  const step = $derived(frameAt(truth.t, timeline.time));
  const lastStep = $derived(run.t.length - 1);
  const hasBlownUp = $derived(step > lastStep);

  function shape(of: SolverRun): Shape {
    return shapeOf({ problem, view, width, height }, positionsAt(of, view.coordinates, step));
  }

  const ghost = $derived(shape(truth));
  const own = $derived(hasBlownUp ? null : shape(run));
</script>

<div class={["pane", { sideways: isSideways(problem) }]} style:--color="var({color})">
  <span class="name truncate">{label}</span>
  <div class="drawing" bind:clientWidth={width} bind:clientHeight={height}>
    <svg>
      <path class="fixed" d={ghost.fixed} />
      {#if problem === "chain"}
        <path class="ghost" d={ghost.links} />
      {:else}
        <circle
          class="ghost"
          cx={ghost.masses[0][0]}
          cy={ghost.masses[0][1]}
          r={ghost.radius + 3}
        />
      {/if}
      {#if own}
        <path class="links" d={own.links} />
        {#each own.masses as [cx, cy], index (index)}
          <circle class="mass" {cx} {cy} r={own.radius} />
        {/each}
      {/if}
    </svg>
    {#if hasBlownUp}<span class="blown hint">
        Blew up after {formatSeconds(run.t[lastStep])}
      </span>{/if}
  </div>
</div>

<style>
  .pane {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
    text-align: center;
  }

  .sideways {
    grid-template: minmax(0, 1fr) / 122px minmax(0, 1fr);
    align-items: center;
    padding-left: var(--space-3);
    text-align: left;
  }

  .name {
    font-size: var(--text-s);
  }

  .drawing {
    display: grid;
    place-items: center;
    height: 100%;
    contain: strict;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linejoin: round;
  }

  .fixed {
    stroke: var(--line-strong);
    stroke-width: 2;
  }

  .ghost {
    stroke: var(--muted);
    stroke-dasharray: 3 2;
  }

  .links {
    stroke: var(--color);
    stroke-width: 1.25;
  }

  .mass {
    fill: var(--color);
  }

  .blown {
    position: relative;
    padding: 0 var(--space-1);
    background: var(--page);
    color: var(--error);
  }
</style>
