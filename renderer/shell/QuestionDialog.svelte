<script lang="ts">
  import Modal from "../ui/controls/Modal.svelte";
  import { asking } from "../ui/question.svelte";

  const { question } = $derived(asking);
</script>

<Modal
  title={question?.title ?? ""}
  description={question?.description ?? ""}
  width={420}
  open={question !== null}
  onclose={() => question?.answer("cancel")}
>
  <div class="row">
    {#if question?.other}
      <button class="button" onclick={() => question?.answer("other")}>{question.other}</button>
    {/if}
    <span class="grow"></span>
    <button class="button" onclick={() => question?.answer("cancel")}>Cancel</button>
    <button class="button primary" onclick={() => question?.answer("yes")}>{question?.yes}</button>
  </div>
</Modal>
