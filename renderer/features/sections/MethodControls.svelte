<script lang="ts">
  import * as follow from "../../../presets/schema/follow";
  import * as timestep from "../../../presets/schema/timestep";
  import { cameraContext } from "../../state/camera.svelte";
  import Fields from "../../ui/controls/Fields.svelte";

  /** `withValues` adds the numbers that the Tune workspace has in its four steps. */
  const { withValues = false }: { withValues?: boolean } = $props();

  const camera = cameraContext.get();
  const { law } = $derived(camera.settings.follow);
  const strength = $derived(follow.LAW_STRENGTH[law]);
  const isFixed = $derived(camera.settings.timestep.mode === "fixed");
</script>

<Fields
  {...camera.bind("follow")}
  fields={{
    law: follow.LAW,
    [strength.key]: withValues && { ...strength.field, splitsByAxis: true },
    solver: law === "spring" && follow.SOLVER,
    targetSampling: law === "spring" && follow.TARGET_SAMPLING,
    clamp: law === "interp-to" && follow.INTERP_CLAMP,
  }}
/>
<Fields
  {...camera.bind("timestep")}
  fields={{
    mode: timestep.TIMESTEP_MODE,
    hz: isFixed && withValues && timestep.TICK_RATE,
    interpolate: isFixed && timestep.RENDER_INTERPOLATION,
    maxFrameDt: timestep.MAX_FRAME_DT,
  }}
/>
