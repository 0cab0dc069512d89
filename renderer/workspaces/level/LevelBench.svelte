<script lang="ts">
  import WorkspaceFrame from "../../features/panels/WorkspaceFrame.svelte";
  import PaneMessage from "../../ui/PaneMessage.svelte";
  import LevelControls from "./LevelControls.svelte";
</script>

<WorkspaceFrame>
  {#snippet controls()}<LevelControls />{/snippet}
  <PaneMessage empty="Save the preset, and run camfeel audit on it." />
  {#snippet results()}{/snippet}
</WorkspaceFrame>
