<script lang="ts">
  import Modal from "../controls/Modal.svelte";
  import { doc } from "../document/document.svelte";
  import { unsavedPrompt } from "./unsaved-prompt.svelte";

  const { answer } = $derived(unsavedPrompt);
</script>

<Modal
  title="Save your changes first?"
  description="“{doc.preset.name}” has changes that are not saved."
  width={420}
  bind:open={() => answer !== null, () => answer?.("cancel")}
>
  <div class="row">
    <button class="button" onclick={() => answer?.("discard")}>Don’t save</button>
    <span class="grow"></span>
    <button class="button" onclick={() => answer?.("cancel")}>Cancel</button>
    <button class="button primary" onclick={() => answer?.("save")}>Save</button>
  </div>
</Modal>
