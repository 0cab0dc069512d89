<script lang="ts">
  import { DISTANCE } from "../../../presets/schema/world";
  import { formatLength } from "../../../common/units";
  import { distanceFromOrigin } from "../../../sim-worker/scenario/viewing";
  import { navigation } from "../../state/navigation.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import Segmented from "../../ui/controls/Segmented.svelte";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";

  const LANDMARKS = Object.entries({
    Level: 1000,
    "Open world": 20_000,
    Continent: 1_000_000,
    Planet: 6_371_000,
  }).map(([label, value]) => ({ label, value, title: formatLength(value) }));

  /** Where a distance lies along the slider, in per cent. */
  const along = (metres: number): number => (100 * Math.log10(metres)) / Math.log10(DISTANCE.max);
  const own = $derived(distanceFromOrigin(scenarioChoice.scenario));
  const set = (metres: number): void => void (navigation.distance = metres);
</script>

<div class="distance">
  <NumberControl field={DISTANCE} value={navigation.distance} onchange={set} />
  <div class="notches" aria-hidden="true">
    {#each LANDMARKS as { value } (value)}<span style:left="{along(value)}%"></span>{/each}
  </div>
  <Segmented label="Landmarks" options={LANDMARKS} value={navigation.distance} onchange={set} />
  {#if own > 0}
    <button
      class="button small"
      aria-pressed={navigation.distance === own}
      onclick={() => set(own)}
    >
      Where it was recorded: {formatLength(own)}
    </button>
  {/if}
</div>

<style>
  .distance :global(.box) {
    width: 116px;
  }

  .notches {
    position: relative;
    height: 10px;
    margin: -2px 7px 0;
  }

  .notches span {
    position: absolute;
    height: 5px;
    border-left: 1px solid var(--muted);
  }
</style>
