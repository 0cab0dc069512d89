<script lang="ts">
  import MapPin from "@lucide/svelte/icons/map-pin";
  import type { Triple } from "../../../presets/schema/field";
  import { doc } from "../../state/document.svelte";
  import { Job } from "../../state/job.svelte";
  import Modal from "../../ui/controls/Modal.svelte";
  import FloorPicker from "./FloorPicker.svelte";
  import { setStart } from "./level-actions";

  const { small = false }: { small?: boolean } = $props();

  let open = $state(false);
  let chosen = $state.raw<Triple>();

  const level = $derived(doc.preset.level);
  const start = new Job("level", "levelStart", () => (open && level ? { level } : null));

  function close(): void {
    open = false;
    chosen = undefined;
  }

  function accept(): void {
    setStart(chosen, { label: "Pick the start" });
    close();
  }
</script>

<button class={["button", { small }]} onclick={() => (open = true)}>
  <MapPin size={small ? 12 : 14} /> Pick the start…
</button>
<Modal
  title="Pick the start"
  description="Click a floor. The character starts there in live play."
  width={1000}
  {open}
  onclose={close}
>
  <FloorPicker person={chosen ?? start.output} personLabel="Start" onpick={(at) => (chosen = at)}>
    <button class="button" onclick={close}>Cancel</button>
    <button class="button primary" disabled={!chosen} onclick={accept}>Start here</button>
  </FloorPicker>
</Modal>
