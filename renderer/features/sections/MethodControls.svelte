<script lang="ts">
  import {
    INTERP_CLAMP,
    LAW,
    LAW_STRENGTH,
    SOLVER,
    TARGET_SAMPLING,
  } from "../../../presets/schema/follow";
  import {
    MAX_FRAME_DT,
    RENDER_INTERPOLATION,
    TICK_RATE,
    TIMESTEP_MODE,
  } from "../../../presets/schema/timestep";
  import ChoiceControl from "../../ui/controls/ChoiceControl.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import PerAxisControl from "../../ui/controls/PerAxisControl.svelte";
  import SwitchControl from "../../ui/controls/SwitchControl.svelte";
  import { doc } from "../../state/document.svelte";

  /** `withValues` adds the numbers that the Tune workspace has in its four steps. */
  const { withValues = false }: { withValues?: boolean } = $props();
</script>

<ChoiceControl field={LAW} {...doc.bind("follow", "law")} />
{#if withValues}
  {const { key, field } = $derived(LAW_STRENGTH[doc.preset.follow.law])}
  <PerAxisControl {field} {...doc.bind("follow", key)} />
{/if}
{#if doc.preset.follow.law === "spring"}
  <ChoiceControl field={SOLVER} {...doc.bind("follow", "solver")} />
  <ChoiceControl field={TARGET_SAMPLING} {...doc.bind("follow", "targetSampling")} />
{:else if doc.preset.follow.law === "interp-to"}
  <SwitchControl field={INTERP_CLAMP} {...doc.bind("follow", "clamp")} />
{/if}
<ChoiceControl field={TIMESTEP_MODE} {...doc.bind("timestep", "mode")} />
{#if doc.preset.timestep.mode === "fixed"}
  {#if withValues}<NumberControl field={TICK_RATE} {...doc.bind("timestep", "hz")} />{/if}
  <SwitchControl field={RENDER_INTERPOLATION} {...doc.bind("timestep", "interpolate")} />
{/if}
<NumberControl field={MAX_FRAME_DT} {...doc.bind("timestep", "maxFrameDt")} />
