<script lang="ts">
  import { withUnit } from "../../../../common/units";
  import type { Camera } from "../../../../presets/schema/camera";
  import { framingSchema, type Framing } from "../../../../presets/schema/framing";
  import { cameraContext } from "../../../state/camera.svelte";
  import type { Binding, Change } from "../../../ui/controls/binding";
  import Control from "../../../ui/controls/Control.svelte";
  import Fields from "../../../ui/controls/Fields.svelte";
  import Fold from "../../../ui/controls/Fold.svelte";
  import { SHOT_FIELDS, shotOf, withShot, type Shot } from "./shot";

  const framing: Binding<Framing> = $props();

  const KEYS = Object.keys(SHOT_FIELDS) as (keyof Shot)[];
  const VECTORS = ["offset", "aimOffset", "pivot"] as const;

  const camera = cameraContext.get();
  const { orbit, lens } = $derived(camera.settings);
  const shot = $derived(shotOf(framing.value));

  /** Each move of a drag starts from here, so that a drag there and back changes nothing. */
  let start: { gesture?: object; settings: Camera } | undefined;

  function set(changes: Partial<Shot>, change: Change): void {
    const { gesture } = change;
    if (!start || !gesture || start.gesture !== gesture)
      start = { gesture, settings: camera.settings };
    framing.onchange({ ...framing.value, ...withShot(start.settings, changes) }, change);
  }
</script>

{#if shot}
  {#each KEYS as key (key)}
    <Control
      field={SHOT_FIELDS[key] as (typeof SHOT_FIELDS)["distance"]}
      value={shot[key]}
      onchange={(value, change) => set({ [key]: value }, change)}
    />
  {/each}
  {#if orbit && (shot.pitch < orbit.minPitch || shot.pitch > orbit.maxPitch)}
    <p class="hint">
      Orbit holds the pitch between {withUnit(orbit.minPitch, "°")} and {withUnit(
        orbit.maxPitch,
        "°",
      )}.
    </p>
  {/if}
  {#if framing.value.screen}
    <p class="hint">Framing on screen now decides where the target is in the picture.</p>
  {/if}
  {#if lens.projection === "orthographic"}
    <p class="hint">In 2D the size of things comes from the lens, and not from the distance.</p>
  {/if}
{:else}
  <p class="hint">
    This camera does not look past its target, so it has no distance, height, pitch or shoulder. Set
    it by its vectors.
  </p>
{/if}
<Fields schema={framingSchema} keys={["targetHeight"]} {...framing} />
<Fold title="As vectors" isNested startsOpen={!shot}>
  <Fields schema={framingSchema} keys={VECTORS} {...framing} />
</Fold>
