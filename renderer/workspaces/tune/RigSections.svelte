<script lang="ts">
  import { FEED_FORWARD, FOLLOW_AXES, LAW, MAX_LAG, SOLVER } from "../../../presets/schema/follow";
  import { MAX_SPREAD } from "../../../presets/schema/goals";
  import { MAX_DESCRIPTION_LENGTH, PRESET_DESCRIPTION } from "../../../presets/schema/preset";
  import { cameraContext } from "../../state/camera.svelte";
  import { bindKey } from "../../ui/controls/binding";
  import Control from "../../ui/controls/Control.svelte";
  import Fields from "../../ui/controls/Fields.svelte";
  import Fold from "../../ui/controls/Fold.svelte";
  import TextInput from "../../ui/controls/TextInput.svelte";
  import { doc } from "../../state/document.svelte";
  import MethodControls from "../../features/sections/MethodControls.svelte";
  import ScenarioSection from "../../features/sections/ScenarioSection.svelte";
  import GoalControls from "./GoalControls.svelte";
  import Stages from "./stages/Stages.svelte";

  const camera = cameraContext.get();
  const { follow, heading } = $derived(camera.settings);
</script>

<Fold title="Lag">
  <Fields
    {...camera.bind("follow")}
    fields={{
      feedForward: follow.law === "spring" && { ...FEED_FORWARD, splitsByAxis: true },
      maxLag: { ...MAX_LAG, offText: "None" },
      axes: FOLLOW_AXES,
    }}
  />
  {#if follow.axes === "heading" && !heading}
    <p class="hint">Heading is off, so these are still the world's axes.</p>
  {/if}
</Fold>

<Stages />

<Fold title="Goals">
  <GoalControls {...doc.bind("goals")} />
  <Control field={MAX_SPREAD} {...bindKey(doc.bind("goals"), "maxSpread")} />
</Fold>

<Fold
  title="Law and solver"
  summary={follow.law === "spring"
    ? `${SOLVER.options[follow.solver]} spring`
    : LAW.options[follow.law]}
>
  <MethodControls />
</Fold>

<ScenarioSection />

<Fold title={PRESET_DESCRIPTION.label} summary={doc.preset.description}>
  <TextInput
    multiline
    label={PRESET_DESCRIPTION.label}
    maxLength={MAX_DESCRIPTION_LENGTH}
    {...doc.bind("description")}
  />
</Fold>
