<script lang="ts">
  import * as heading from "../../../../presets/schema/heading";
  import { MAX_PITCH, MIN_PITCH, orbitSchema } from "../../../../presets/schema/orbit";
  import { withUnit } from "../../../../common/units";
  import { bindKey } from "../../../ui/controls/binding";
  import ChoiceControl from "../../../ui/controls/ChoiceControl.svelte";
  import NumberControl from "../../../ui/controls/NumberControl.svelte";
  import { doc } from "../../../state/document.svelte";
  import { GUIDES } from "../../../features/viewport/guide-styles";
  import StageFold from "./StageFold.svelte";
</script>

<StageFold
  field={{
    label: "Heading",
    help: "Swings the camera round behind the target, on a spring of its own.",
  }}
  initial={heading.headingSchema.parse({})}
  summary={({ source }) => `With its ${source}`}
  guide={GUIDES.heading}
  lane="heading"
  {...doc.bind("heading")}
>
  {#snippet children(stage)}
    <ChoiceControl field={heading.HEADING_SOURCE} {...bindKey(stage, "source")} />
    <NumberControl field={heading.HEADING_DAMPING} {...bindKey(stage, "dampingRatio")} />
    <NumberControl field={heading.HEADING_STIFFNESS} {...bindKey(stage, "stiffness")} />
    {#if stage.value.source === "velocity"}
      <NumberControl field={heading.HEADING_MIN_SPEED} {...bindKey(stage, "minSpeed")} />
    {/if}
  {/snippet}
</StageFold>

<StageFold
  field={{
    label: "Orbit",
    help: "The player's look turns the camera about the pivot, at once and with no spring.",
  }}
  initial={orbitSchema.parse({})}
  summary={({ minPitch, maxPitch }) => `${withUnit(minPitch, "°")} to ${withUnit(maxPitch, "°")}`}
  guide={GUIDES.pivot}
  lane="orbit"
  {...doc.bind("orbit")}
>
  {#snippet children({ value, onchange })}
    <NumberControl
      field={MIN_PITCH}
      value={value.minPitch}
      onchange={(minPitch, change) =>
        onchange({ minPitch, maxPitch: Math.max(minPitch, value.maxPitch) }, change)}
    />
    <NumberControl
      field={MAX_PITCH}
      value={value.maxPitch}
      onchange={(maxPitch, change) =>
        onchange({ minPitch: Math.min(value.minPitch, maxPitch), maxPitch }, change)}
    />
  {/snippet}
</StageFold>
