<script lang="ts">
  import { RAIL_FAULTS, SOUND_RAILS } from "../../../presets/rail-library";
  import type { Preset } from "../../../presets/schema/preset";
  import { navigation } from "../../state/navigation.svelte";
  import { useRailOf } from "../../state/rails-session.svelte";

  function pick(preset: Preset): void {
    navigation.dialog = null;
    useRailOf(preset);
  }
</script>

<h3 class="overline">Start from an example</h3>
<ul class="cards">
  {#each SOUND_RAILS as preset (preset)}
    <li>
      <button class="button" onclick={() => pick(preset)}>{preset.name}</button>
      <p class="hint">{preset.description}</p>
    </li>
  {/each}
</ul>
<h3 class="overline">Faults and their cures</h3>
<ul class="stack">
  {#each RAIL_FAULTS as { fault, cure } (fault)}
    <li class="row">
      <button class="button small fault" onclick={() => pick(fault)}>{fault.name}</button>
      <span class="hint grow">{fault.description}</span>
      <button
        class="button small"
        aria-label={cure.name}
        title={cure.description}
        onclick={() => pick(cure)}
      >
        Cured
      </button>
    </li>
  {/each}
</ul>

<style>
  .cards .button {
    width: 100%;
    margin-bottom: var(--space-1);
  }

  .fault {
    width: 110px;
  }
</style>
