<script lang="ts">
  import { doc } from "../../state/document.svelte";
  import Fold from "../../ui/controls/Fold.svelte";
  import LevelObjects from "./LevelObjects.svelte";
  import LevelSettings from "./LevelSettings.svelte";

  const { startsOpen = false }: { startsOpen?: boolean } = $props();

  const level = $derived(doc.preset.level);
</script>

<Fold title="Level" summary={level ? (level.file?.name ?? "The sample") : "None"} {startsOpen}>
  <LevelSettings />
  {#if level}
    <Fold title="Objects and their roles" isNested><LevelObjects /></Fold>
  {/if}
</Fold>
