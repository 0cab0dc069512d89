<script lang="ts">
  import * as fields from "../../../presets/schema/goals";
  import type { Preset } from "../../../presets/schema/preset";
  import type { Binding } from "../../ui/controls/binding";
  import Fields from "../../ui/controls/Fields.svelte";
  import { AS_PERCENT } from "../../ui/controls/readings";

  const goals: Binding<Preset["goals"]> = $props();
</script>

<Fields
  {...goals}
  fields={{
    maxOvershoot: { ...fields.MAX_OVERSHOOT, as: AS_PERCENT, offText: "Any" },
    settleTime: { ...fields.SETTLE_TIME, offText: "Any" },
    maxLag: { ...fields.LAG_GOAL, offText: "Any" },
    lagSpeed: goals.value.maxLag !== null && fields.LAG_SPEED,
    maxPeakSpeed: { ...fields.PEAK_SPEED_GOAL, offText: "Any" },
    maxPeakAcceleration: { ...fields.PEAK_ACCELERATION_GOAL, offText: "Any" },
  }}
/>
