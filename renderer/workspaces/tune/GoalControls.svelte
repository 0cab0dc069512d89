<script lang="ts">
  import {
    LAG_GOAL,
    LAG_SPEED,
    MAX_OVERSHOOT,
    PEAK_ACCELERATION_GOAL,
    PEAK_SPEED_GOAL,
    SETTLE_TIME,
  } from "../../../presets/schema/goals";
  import NumberControl from "../../controls/NumberControl.svelte";
  import { AS_PERCENT } from "../../controls/readings";
  import { doc } from "../../document/document.svelte";
</script>

<NumberControl
  field={MAX_OVERSHOOT}
  as={AS_PERCENT}
  offText="Any"
  {...doc.bind("goals", "maxOvershoot")}
/>
<NumberControl field={SETTLE_TIME} offText="Any" {...doc.bind("goals", "settleTime")} />
<NumberControl field={LAG_GOAL} offText="Any" {...doc.bind("goals", "maxLag")} />
{#if doc.preset.goals.maxLag !== null}
  <NumberControl field={LAG_SPEED} {...doc.bind("goals", "lagSpeed")} />
{/if}
<NumberControl field={PEAK_SPEED_GOAL} offText="Any" {...doc.bind("goals", "maxPeakSpeed")} />
<NumberControl
  field={PEAK_ACCELERATION_GOAL}
  offText="Any"
  {...doc.bind("goals", "maxPeakAcceleration")}
/>
