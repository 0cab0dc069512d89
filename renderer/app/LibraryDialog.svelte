<script lang="ts">
  import Modal from "../controls/Modal.svelte";
  import LibraryCards from "./LibraryCards.svelte";

  let { open = $bindable() }: { open: boolean } = $props();
</script>

<Modal
  title="Presets"
  description="Start from the one nearest your game. Each curve is its answer to a 10 m step."
  width={860}
  bind:open
>
  <LibraryCards onpick={() => (open = false)} />
</Modal>
