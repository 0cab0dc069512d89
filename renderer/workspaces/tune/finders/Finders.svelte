<script lang="ts">
  import Grid from "@lucide/svelte/icons/grid-3x3";
  import ScanSearch from "@lucide/svelte/icons/scan-search";
  import Wand from "@lucide/svelte/icons/wand-sparkles";
  import { dialog, navigation } from "../../../state/navigation.svelte";
  import Modal from "../../../ui/controls/Modal.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import { tuneSession } from "../tune-session.svelte";
  import AutoTune from "./AutoTune.svelte";
  import MatchRecording from "./MatchRecording.svelte";
</script>

<Panel title="Find the settings">
  <div>
    <button
      class="button"
      title="See every damping and stiffness at once"
      aria-pressed={tuneSession.showsMap}
      onclick={() => (tuneSession.showsMap = !tuneSession.showsMap)}
    >
      <Grid size={14} /> Feel map
    </button>
    <button
      class="button"
      title="State the feel, and get the numbers"
      onclick={() => (navigation.dialog = "auto-tune")}
    >
      <Wand size={14} /> Auto-tune…
    </button>
    <button
      class="button wide"
      title="Fit the settings to a log of a camera that you like"
      onclick={() => (navigation.dialog = "match")}
    >
      <ScanSearch size={14} /> Match a recording…
    </button>
  </div>
</Panel>

<Modal
  title="Auto-tune"
  description="State the feel, and get the softest rig that has it."
  width={860}
  {...dialog("auto-tune")}
>
  <AutoTune onclose={() => (navigation.dialog = null)} />
</Modal>

<Modal
  title="Match a recording"
  description="Fits a law and its settings to a camera that you like, from any engine."
  width={860}
  {...dialog("match")}
>
  <MatchRecording onclose={() => (navigation.dialog = null)} />
</Modal>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1);
  }
  .wide {
    grid-column: span 2;
  }
</style>
