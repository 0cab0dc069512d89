<script lang="ts">
  import { DISTANCE } from "../../../presets/schema/world";
  import { formatLength } from "../../../common/units";
  import { distanceFromOrigin } from "../../../sim-worker/scenario/viewing";
  import { navigation } from "../../state/navigation.svelte";
  import { bindState } from "../../ui/controls/binding";
  import Control from "../../ui/controls/Control.svelte";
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
</script>

<div class="distance">
  <Control field={DISTANCE} {...bindState(navigation, "distance")} />
  <div class="notches" aria-hidden="true">
    {#each LANDMARKS as { value } (value)}<span style:left="{along(value)}%"></span>{/each}
  </div>
  <Segmented label="Landmarks" options={LANDMARKS} bind:value={navigation.distance} />
  {#if own > 0}
    <button
      class="button small"
      aria-pressed={navigation.distance === own}
      onclick={() => (navigation.distance = own)}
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
