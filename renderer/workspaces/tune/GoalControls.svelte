<script lang="ts">
  import * as fields from "../../../presets/schema/goals";
  import type { Preset } from "../../../presets/schema/preset";
  import { bindKey, type Binding } from "../../ui/controls/binding";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import { AS_PERCENT } from "../../ui/controls/readings";

  const goals: Binding<Preset["goals"]> = $props();
</script>

<NumberControl
  field={fields.MAX_OVERSHOOT}
  as={AS_PERCENT}
  offText="Any"
  {...bindKey(goals, "maxOvershoot")}
/>
<NumberControl field={fields.SETTLE_TIME} offText="Any" {...bindKey(goals, "settleTime")} />
<NumberControl field={fields.LAG_GOAL} offText="Any" {...bindKey(goals, "maxLag")} />
{#if goals.value.maxLag !== null}
  <NumberControl field={fields.LAG_SPEED} {...bindKey(goals, "lagSpeed")} />
{/if}
<NumberControl field={fields.PEAK_SPEED_GOAL} offText="Any" {...bindKey(goals, "maxPeakSpeed")} />
<NumberControl
  field={fields.PEAK_ACCELERATION_GOAL}
  offText="Any"
  {...bindKey(goals, "maxPeakAcceleration")}
/>
