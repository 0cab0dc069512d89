<script lang="ts">
  import { SAMPLE_LEVEL } from "../../../presets/schema/level";
  import { open } from "../../features/files/files";
  import { doc } from "../../state/document.svelte";
  import EmptyWorkspace from "../../ui/EmptyWorkspace.svelte";

  function useSample(): void {
    doc.bind("level").onchange(SAMPLE_LEVEL, { label: "Use the sample level" });
  }
</script>

<EmptyWorkspace title="This preset has no level yet">
  {#snippet about()}
    Export your level as glTF, GLB or OBJ, and drop it on this window. The audit then tries your
    camera wherever a player can stand, and shows where it hides, crowds or loses them.
  {/snippet}
  <div class="row">
    <button class="button primary" onclick={() => open()}>Open a level…</button>
    <button class="button" onclick={useSample}>Use the sample level</button>
    <span class="hint">A yard with a doorway, a corridor, stairs and a dead end.</span>
  </div>
</EmptyWorkspace>
