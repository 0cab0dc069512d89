<script lang="ts">
  import Pin from "@lucide/svelte/icons/pin";
  import PinOff from "@lucide/svelte/icons/pin-off";
  import { cameraOf } from "../../../presets/cameras";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import { doc } from "../../state/document.svelte";
  import { tuneSession } from "./tune-session.svelte";

  /** Takes A's rig, and leaves the name, goals and scenarios as they are. */
  function restore(): void {
    const settings = cameraOf(tuneSession.pinned ?? doc.preset);
    doc.edit({ label: "Go back to A" }, (draft) => Object.assign(draft, settings));
  }
</script>

{#if tuneSession.pinned}
  <button class="button small" onclick={restore}>Go back to A</button>
  <IconButton small icon={PinOff} label="Unpin A" onclick={() => tuneSession.pin(null)} />
{:else}
  <button
    class="button small"
    title="Hold these settings as A, to compare your next changes with"
    onclick={() => tuneSession.pin(doc.preset)}
  >
    <Pin size={12} /> Pin as A
  </button>
{/if}
