<script lang="ts">
  import { followSchema, LAW_STRENGTH } from "../../../presets/schema/follow";
  import { timestepSchema } from "../../../presets/schema/timestep";
  import { cameraContext } from "../../state/camera.svelte";
  import Fields from "../../ui/controls/Fields.svelte";

  /** `withValues` adds the numbers that the Tune workspace has in its four steps. */
  const { withValues = false }: { withValues?: boolean } = $props();

  const camera = cameraContext.get();
  const { law } = $derived(camera.settings.follow);
  const isFixed = $derived(camera.settings.timestep.mode === "fixed");
</script>

<Fields
  schema={followSchema}
  keys={[
    "law",
    withValues && LAW_STRENGTH[law].key,
    law === "spring" && "solver",
    law === "spring" && "targetSampling",
    law === "interp-to" && "clamp",
  ]}
  {...camera.bind("follow")}
/>
<Fields
  schema={timestepSchema}
  keys={["mode", isFixed && withValues && "hz", isFixed && "interpolate", "maxFrameDt"]}
  {...camera.bind("timestep")}
/>
