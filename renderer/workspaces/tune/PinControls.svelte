<script lang="ts">
  import Pin from "@lucide/svelte/icons/pin";
  import PinOff from "@lucide/svelte/icons/pin-off";
  import { cameraContext } from "../../state/camera.svelte";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import { tuneSession } from "./tune-session.svelte";

  const camera = cameraContext.get();

  function restore(): void {
    const { pinned } = tuneSession;
    if (!pinned) return;
    // A was shown on the game's screen as it is now, so that stays.
    const settings = camera.within(pinned);
    const lens = { ...settings.lens, aspect: camera.settings.lens.aspect };
    camera.edit({ label: "Go back to A" }, (it) => Object.assign(it, settings, { lens }));
  }
</script>

{#if tuneSession.pinned}
  <button class="button small" onclick={restore}>Go back to A</button>
  <IconButton small icon={PinOff} label="Unpin A" onclick={() => tuneSession.pin(null)} />
{:else}
  <button
    class="button small"
    title="Hold these settings as A, to compare your next changes with"
    onclick={() => tuneSession.pin(camera.settings)}
  >
    <Pin size={12} /> Pin as A
  </button>
{/if}
