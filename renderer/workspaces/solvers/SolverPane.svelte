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

<div class={["pane headed grow", { sideways: isSideways(problem) }]}>
  <span class="truncate">{label}</span>
  <div class="drawing contained" bind:clientWidth={width} bind:clientHeight={height}>
    <svg class="cover" fill="none" stroke-linejoin="round">
      <path d={ghost.fixed} stroke="var(--line-strong)" stroke-width="2" />
      <g stroke="var(--muted)" stroke-dasharray="3 2">
        {#if problem === "chain"}
          <path d={ghost.links} />
        {:else}
          <circle cx={ghost.masses[0][0]} cy={ghost.masses[0][1]} r={ghost.radius + 3} />
        {/if}
      </g>
      {#if own}
        <path d={own.links} stroke="var({color})" stroke-width="1.25" />
        {#each own.masses as [cx, cy], index (index)}
          <circle {cx} {cy} r={own.radius} fill="var({color})" />
        {/each}
      {/if}
    </svg>
    {#if hasBlownUp}
      <span class="blown hint">Blew up after {formatSeconds(run.t[lastStep])}</span>
    {/if}
  </div>
</div>

<style>
  .pane {
    font-size: var(--text-s);
    min-height: 0;
    text-align: center;
  }

  .sideways {
    grid-template: minmax(0, 1fr) / 122px minmax(0, 1fr);
    align-items: center;
    padding-left: var(--space-3);
    text-align: left;
  }

  .drawing {
    display: grid;
    place-items: center;
    height: 100%;
  }

  .blown {
    position: relative;
    padding: 0 var(--space-1);
    background: var(--page);
    color: var(--error);
  }
</style>
