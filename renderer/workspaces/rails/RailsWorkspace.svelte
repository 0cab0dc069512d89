<script lang="ts">
  import { open } from "../../features/files/files";
  import { cameraContext } from "../../state/camera.svelte";
  import { dialog } from "../../state/navigation.svelte";
  import Modal from "../../ui/controls/Modal.svelte";
  import { doc } from "../../state/document.svelte";
  import RailBench from "./RailBench.svelte";
  import RailExamples from "./RailExamples.svelte";
  import { startNewRail } from "./rail-edits";
  import { railsSession } from "../../state/rails-session.svelte";

  const camera = cameraContext.get();
  const rail = $derived(railsSession.sketch ?? doc.preset.rail);

  $effect(() => {
    void doc.generation;
    return () => railsSession.stopDrawing();
  });
</script>

{#if rail}
  <RailBench {rail} />
  <Modal
    title="Example rails"
    description="Each replaces this preset's rail, as one undo step."
    width={640}
    {...dialog("rail-examples")}
  >
    <RailExamples />
  </Modal>
{:else}
  <div class="empty">
    <section class="stack" data-region tabindex="-1">
      <h2>This preset has no rail yet</h2>
      <p>
        A rail is a path for the camera, or for its target. Every joint is checked for a jump in
        direction, in speed and in acceleration.
      </p>
      <div class="row">
        <button class="button primary" onclick={() => startNewRail(camera.settings)}>
          New rail
        </button>
        <button class="button" onclick={() => open()}>Open a scene…</button>
        <span class="hint">
          From Godot or Unity, or a glTF, OBJ or list of points. Or drop it here.
        </span>
      </div>
      <RailExamples />
    </section>
  </div>
{/if}

<style>
  .empty {
    display: grid;
    place-items: center;
    height: 100%;
    overflow: auto;
  }

  section {
    gap: var(--space-4);
    width: 640px;
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }

  h2 {
    font-size: var(--text-l);
  }

  p {
    color: var(--muted);
  }
</style>
