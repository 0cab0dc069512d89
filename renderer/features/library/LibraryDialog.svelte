<script lang="ts">
  import Modal from "../../ui/controls/Modal.svelte";
  import LibraryCards from "./LibraryCards.svelte";
  import { dialog, navigation } from "../../state/navigation.svelte";
</script>

<Modal
  title="Presets"
  description="Start from the one nearest your game. Each curve is its answer to a 10 m step."
  width={860}
  {...dialog("library")}
>
  <LibraryCards onpick={() => (navigation.dialog = null)} />
</Modal>
