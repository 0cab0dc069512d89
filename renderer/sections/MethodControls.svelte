<script lang="ts">
  import { INTERP_CLAMP, LAW, SOLVER, TARGET_SAMPLING } from "../../presets/schema/follow";
  import { MAX_FRAME_DT, RENDER_INTERPOLATION, TIMESTEP_MODE } from "../../presets/schema/timestep";
  import ChoiceControl from "../controls/ChoiceControl.svelte";
  import NumberControl from "../controls/NumberControl.svelte";
  import SwitchControl from "../controls/SwitchControl.svelte";
  import { doc } from "../document/document.svelte";
</script>

<ChoiceControl field={LAW} {...doc.bind("follow", "law")} />
{#if doc.preset.follow.law === "spring"}
  <ChoiceControl field={SOLVER} {...doc.bind("follow", "solver")} />
  <ChoiceControl field={TARGET_SAMPLING} {...doc.bind("follow", "targetSampling")} />
{:else if doc.preset.follow.law === "interp-to"}
  <SwitchControl field={INTERP_CLAMP} {...doc.bind("follow", "clamp")} />
{/if}
<ChoiceControl field={TIMESTEP_MODE} {...doc.bind("timestep", "mode")} />
{#if doc.preset.timestep.mode === "fixed"}
  <SwitchControl field={RENDER_INTERPOLATION} {...doc.bind("timestep", "interpolate")} />
{/if}
<NumberControl field={MAX_FRAME_DT} {...doc.bind("timestep", "maxFrameDt")} />
