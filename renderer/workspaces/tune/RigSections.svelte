<script lang="ts">
  import { FEED_FORWARD, LAW, MAX_LAG, SOLVER } from "../../../presets/schema/follow";
  import { AIM_OFFSET, OFFSET } from "../../../presets/schema/framing";
  import { MAX_OVERSHOOT, MAX_SPREAD, SETTLE_TIME } from "../../../presets/schema/goals";
  import { FIELD_OF_VIEW } from "../../../presets/schema/lens";
  import { MAX_DESCRIPTION_LENGTH, PRESET_DESCRIPTION } from "../../../presets/schema/preset";
  import { formatLength, withUnit } from "../../../sim-worker/units";
  import Fold from "../../controls/Fold.svelte";
  import NumberControl from "../../controls/NumberControl.svelte";
  import PerAxisControl from "../../controls/PerAxisControl.svelte";
  import { AS_PERCENT } from "../../controls/readings";
  import TextInput from "../../controls/TextInput.svelte";
  import VectorControl from "../../controls/VectorControl.svelte";
  import { doc } from "../../document/document.svelte";
  import MethodControls from "../../sections/MethodControls.svelte";
  import ScenarioSection from "../../sections/ScenarioSection.svelte";

  const { follow, framing, lens, description } = $derived(doc.preset);
</script>

<Fold
  title="Framing and lens"
  summary="{formatLength(Math.hypot(...framing.offset))} away, {withUnit(lens.fov, '°')}"
>
  <VectorControl field={OFFSET} {...doc.bind("framing", "offset")} />
  <VectorControl field={AIM_OFFSET} {...doc.bind("framing", "aimOffset")} />
  <NumberControl field={FIELD_OF_VIEW} {...doc.bind("lens", "fov")} />
</Fold>

<Fold title="Goals">
  <NumberControl
    field={MAX_OVERSHOOT}
    as={AS_PERCENT}
    offText="Any"
    {...doc.bind("goals", "maxOvershoot")}
  />
  <NumberControl field={SETTLE_TIME} offText="Any" {...doc.bind("goals", "settleTime")} />
  <NumberControl field={MAX_SPREAD} {...doc.bind("goals", "maxSpread")} />
</Fold>

<Fold
  title="Law and solver"
  summary={follow.law === "spring"
    ? `${SOLVER.options[follow.solver]} spring`
    : LAW.options[follow.law]}
>
  <MethodControls />
</Fold>

<Fold title="Lag">
  {#if follow.law === "spring"}
    <PerAxisControl field={FEED_FORWARD} {...doc.bind("follow", "feedForward")} />
  {/if}
  <NumberControl field={MAX_LAG} offText="None" {...doc.bind("follow", "maxLag")} />
</Fold>

<ScenarioSection />

<Fold title={PRESET_DESCRIPTION.label} summary={description}>
  <TextInput
    multiline
    label={PRESET_DESCRIPTION.label}
    maxLength={MAX_DESCRIPTION_LENGTH}
    {...doc.bind("description")}
  />
</Fold>
