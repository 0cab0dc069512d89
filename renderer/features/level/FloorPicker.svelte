<!-- The preset's level, on whose floors places are clicked. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Triple } from "../../../presets/schema/field";
  import { shownLevel } from "../../state/shown-level.svelte";
  import PaneMessage from "../../ui/PaneMessage.svelte";
  import type { EditorCamera, Pixel } from "./editor-camera";
  import LevelMap from "./LevelMap.svelte";
  import { pickLevel } from "./picking";

  interface Props {
    person?: Triple;
    personLabel: string;
    path?: Triple[];
    onpick: (position: Triple) => void;
    /** The dialog's buttons. */
    children: Snippet;
  }

  const { onpick, children, ...marks }: Props = $props();

  let status = $state("Drag to turn, hold Shift to move, and scroll to zoom.");

  async function onclick(camera: EditorCamera, at: Pixel): Promise<void> {
    const picked = await pickLevel(camera, at);
    if (picked === undefined) return;
    if (!picked) status = "There is nothing to stand on there.";
    else if (!picked.isFloor) status = `That part of ${picked.name} is too steep to stand on.`;
    else {
      status = `On ${picked.name}, at (${picked.position.join(", ")}).`;
      onpick(picked.position);
    }
  }
</script>

<div class="column picker">
  {#if shownLevel.drawing}
    <LevelMap drawing={shownLevel.drawing} {...marks} {onclick} />
  {:else}
    <PaneMessage busy="Drawing the level…" />
  {/if}
</div>
<div class="row">
  <p class="hint grow truncate" role="status">{status}</p>
  {@render children()}
</div>

<style>
  .picker {
    height: clamp(280px, 100vh - 220px, 720px);
  }
</style>
