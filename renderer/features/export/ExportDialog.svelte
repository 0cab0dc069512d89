<script lang="ts">
  import Modal from "../../ui/controls/Modal.svelte";
  import ExportBench from "./ExportBench.svelte";
  import { exportSession } from "./export-session.svelte";
</script>

<Modal
  title="Export for an engine"
  description="The preset in your engine's units and axes, with a small runtime that moves the camera as it moves here."
  width={940}
  open={exportSession.isOpen}
  onclose={() => (exportSession.isOpen = false)}
>
  <ExportBench />
</Modal>
