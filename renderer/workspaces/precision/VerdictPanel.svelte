<script lang="ts">
  import { STRATEGIES, type World } from "../../../presets/schema/world";
  import type { PrecisionSweep } from "../../../sim-worker/analysis/precision/sweep";
  import type { StrategyFigures } from "../../../sim-worker/analysis/precision/view";
  import { safeRadiusGiven } from "../../../sim-worker/safe-radius";
  import { formatLength, formatRadius, withUnit } from "../../../sim-worker/units";
  import StatusIcon from "../../controls/StatusIcon.svelte";
  import { bindKey } from "../../document/document.svelte";
  import Panel from "../../panels/Panel.svelte";
  import { boundWorld, strategyStyle } from "./precision-session.svelte";

  interface Props {
    distance: number;
    world: World;
    figures: StrategyFigures;
    sweep: PrecisionSweep | undefined;
    /** The run has obstacles, and the rig avoids them. */
    collides: boolean;
  }

  const { distance, world, figures, sweep, collides }: Props = $props();

  const { onchange: choose } = $derived(bindKey(boundWorld(), "strategy"));
</script>

<Panel title="Jitter at {formatLength(distance)}">
  <div>
    {#each STRATEGIES as strategy (strategy)}
      {const { label, color } = strategyStyle(strategy)}
      {const { jitterPixels } = $derived(figures[strategy])}
      {const holds = $derived(jitterPixels <= world.pixelBudget)}
      <button
        class="series-choice"
        data-strategy={strategy}
        aria-pressed={strategy === world.strategy}
        style:--color="var({color})"
        onclick={() => choose(strategy, { label: "Strategy" })}
      >
        <span class="truncate">{label}</span>
        <strong class="numeric">
          {jitterPixels < 10 ? `${jitterPixels.toFixed(2)} px` : withUnit(jitterPixels, "px")}
        </strong>
        <span class="hint">
          {sweep
            ? `Safe radius: ${formatRadius(safeRadiusGiven(sweep.safeRadius[strategy], holds ? null : distance))}`
            : "Working out the safe radius…"}
        </span>
        <StatusIcon
          status={holds ? "pass" : "error"}
          label={holds ? "Within budget" : "Over budget"}
        />
      </button>
    {/each}
  </div>
  {#if collides}
    <p class="hint">
      Rounding can start a contact a tick sooner, which counts here. Findings leave collision out.
    </p>
  {/if}
  {#if sweep?.rebaseDistance}
    <p class="hint">
      With a floating origin, rebase at {formatLength(sweep.rebaseDistance)} or sooner.
    </p>
  {/if}
</Panel>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  button > :global(svg) {
    justify-self: end;
  }
</style>
