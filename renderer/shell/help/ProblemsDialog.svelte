<script lang="ts">
  import { dialog, navigation } from "../../state/navigation.svelte";
  import Modal from "../../ui/controls/Modal.svelte";
  import { PROBLEMS } from "./problems";
</script>

<Modal
  title="Start from a problem"
  description="Pick what brought you here."
  width={720}
  {...dialog("problems")}
>
  <ul class="cards" style:--columns={2}>
    {#each PROBLEMS as { title, route, start } (title)}
      <li>
        <button
          class="card stack"
          onclick={() => {
            navigation.dialog = null;
            start();
          }}
        >
          <strong>{title}</strong>
          <span class="hint">{route}</span>
        </button>
      </li>
    {/each}
  </ul>
</Modal>
