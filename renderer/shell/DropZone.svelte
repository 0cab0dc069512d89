<script lang="ts">
  import { openAll } from "../features/files/files";
  import { host } from "../host/current";
  import { drops, type DropTarget } from "../features/files/drop-target";

  const WINDOW: DropTarget = {
    prompt: "Drop a preset, a level, a motion log, a frame capture or a scene",
    take: openAll,
  };

  let hovering = $state(false);

  const target = (): DropTarget => drops.claimedBy ?? WINDOW;

  function onDragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hovering = true;
  }

  function onDrop(event: DragEvent): void {
    hovering = false;
    const files = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    if (files.length === 0) return;
    event.preventDefault();
    target().take(() => Promise.all(files.map((file) => host.readDropped(file))));
  }
</script>

<svelte:window
  ondragover={onDragOver}
  ondragleave={(event) => (hovering &&= event.relatedTarget !== null)}
  ondrop={onDrop}
/>

{#if hovering}<div class="zone">{target().prompt}</div>{/if}

<style>
  .zone {
    position: fixed;
    z-index: 40;
    inset: var(--space-3);
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--space-3);
    background: color-mix(in srgb, var(--accent-wash) 90%, transparent);
    font-size: var(--text-l);
    font-weight: 600;
    pointer-events: none;
  }
</style>
