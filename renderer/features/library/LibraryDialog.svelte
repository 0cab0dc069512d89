<script lang="ts">
  import Modal from "../../ui/controls/Modal.svelte";
  import LibraryCards from "./LibraryCards.svelte";
  import { dialogBinding } from "../../state/navigation.svelte";

  const [isOpen, setOpen] = dialogBinding("library");
</script>

<Modal
  title="Presets"
  description="Start from the one nearest your game. Each curve is its answer to a 10 m step."
  width={860}
  bind:open={isOpen, setOpen}
>
  <LibraryCards onpick={() => setOpen(false)} />
</Modal>
