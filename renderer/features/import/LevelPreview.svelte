<script lang="ts">
  import { formatLength } from "../../../common/units";
  import { TARGET_HEIGHT } from "../../../presets/schema/framing";
  import type { PresetLevel } from "../../../presets/schema/level";
  import { Job } from "../../state/job.svelte";
  import PaneMessage from "../../ui/PaneMessage.svelte";
  import LevelMap from "../level/LevelMap.svelte";

  const { level }: { level: PresetLevel } = $props();

  const drawing = new Job("level", "levelDrawing", () => ({ level }));
  const shown = $derived(drawing.result?.input);
  const start = new Job("level", "levelStart", () => shown ?? null);
  const person = $derived(start.result?.input === shown ? start.output : undefined);
</script>

{#if drawing.output}
  <LevelMap
    drawing={drawing.output}
    {person}
    personLabel="A person, {formatLength(TARGET_HEIGHT.initial)}"
  />
  <p class="hint">If the person is the wrong size for the doors and stairs, change the unit.</p>
{:else}
  <PaneMessage error={drawing.error} busy="Drawing the level…" />
{/if}
