<script lang="ts">
  import { FEED_FORWARD, FOLLOW_AXES, LAW, MAX_LAG, SOLVER } from "../../../presets/schema/follow";
  import { MAX_SPREAD } from "../../../presets/schema/goals";
  import { MAX_DESCRIPTION_LENGTH, PRESET_DESCRIPTION } from "../../../presets/schema/preset";
  import ChoiceControl from "../../ui/controls/ChoiceControl.svelte";
  import Fold from "../../ui/controls/Fold.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import PerAxisControl from "../../ui/controls/PerAxisControl.svelte";

  import TextInput from "../../ui/controls/TextInput.svelte";
  import { doc } from "../../state/document.svelte";
  import MethodControls from "../../features/sections/MethodControls.svelte";
  import ScenarioSection from "../../features/sections/ScenarioSection.svelte";
  import GoalControls from "./GoalControls.svelte";
  import FramingSections from "./stages/FramingSections.svelte";
  import TurningSections from "./stages/TurningSections.svelte";
  import ViewSections from "./stages/ViewSections.svelte";

  const { follow, description } = $derived(doc.preset);
</script>

<Fold title="Lag">
  {#if follow.law === "spring"}
    <PerAxisControl field={FEED_FORWARD} {...doc.bind("follow", "feedForward")} />
  {/if}
  <NumberControl field={MAX_LAG} offText="None" {...doc.bind("follow", "maxLag")} />
  <ChoiceControl field={FOLLOW_AXES} {...doc.bind("follow", "axes")} />
  {#if follow.axes === "heading" && !doc.preset.heading}
    <p class="hint">Heading is off, so these are still the world's axes.</p>
  {/if}
</Fold>

<TurningSections />
<FramingSections />
<ViewSections />

<Fold title="Goals">
  <GoalControls {...doc.bind("goals")} />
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

<ScenarioSection />

<Fold title={PRESET_DESCRIPTION.label} summary={description}>
  <TextInput
    multiline
    label={PRESET_DESCRIPTION.label}
    maxLength={MAX_DESCRIPTION_LENGTH}
    {...doc.bind("description")}
  />
</Fold>
