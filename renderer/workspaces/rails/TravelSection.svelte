<script lang="ts">
  import { choiceField } from "../../../presets/schema/field";
  import * as fields from "../../../presets/schema/rail";
  import type { RailView } from "../../../sim-worker/studies/rails/view";
  import { formatSeconds, roundToDigits } from "../../../common/units";
  import { navigation } from "../../state/navigation.svelte";
  import type { Change } from "../../ui/controls/binding";
  import ChoiceControl from "../../ui/controls/ChoiceControl.svelte";
  import Fold from "../../ui/controls/Fold.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import SwitchControl from "../../ui/controls/SwitchControl.svelte";
  import VectorControl from "../../ui/controls/VectorControl.svelte";
  import { doc } from "../../state/document.svelte";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";

  const { rail, view }: { rail: fields.Rail; view: RailView | undefined } = $props();

  const PACE = choiceField({
    label: "Set by",
    help: "With a speed, a longer rail takes longer. With a duration, it is ridden faster.",
    options: { speed: "Speed", duration: "Duration" },
    initial: "speed",
  });
  const FIXED_SPOT = { label: "Look at a fixed spot", help: fields.LOOK_AT.help };

  const duration = $derived(doc.bind("rail", "duration"));
  const lookAt = $derived(doc.bind("rail", "lookAt"));

  function setPace(pace: "speed" | "duration", change: Change): void {
    const { min, max, initial } = fields.RAIL_DURATION;
    const seconds = Math.min(max, Math.max(min, roundToDigits(view?.duration ?? initial)));
    duration.onchange(pace === "speed" ? null : seconds, change);
  }

  function tuneTheChase(): void {
    if (!view) return;
    const riding = doc.preset.scenarios.find(({ target }) => target.kind === "rail");
    if (riding) scenarioChoice.choose(riding.name);
    else scenarioChoice.add("Add the rail as a scenario", view.chase);
    navigation.workspace = "tune";
  }
</script>

<Fold title="Travel" startsOpen summary={view && formatSeconds(view.duration)}>
  <ChoiceControl field={fields.RAIL_TIMING} {...doc.bind("rail", "timing")} />
  <ChoiceControl
    field={PACE}
    value={rail.duration === null ? "speed" : "duration"}
    onchange={setPace}
  />
  {#if rail.duration === null}
    <NumberControl field={fields.RAIL_SPEED} {...doc.bind("rail", "speed")} />
  {:else}
    <NumberControl field={fields.RAIL_DURATION} {...duration} />
  {/if}
  <ChoiceControl field={fields.EASING} {...doc.bind("rail", "easing")} />
  <ChoiceControl field={fields.RIDER} {...doc.bind("rail", "rider")} />
  {#if rail.rider === "target"}
    <button class="button small" onclick={tuneTheChase}>Tune the follow rig on this rail</button>
  {:else}
    <ChoiceControl field={fields.ORIENTATION} {...doc.bind("rail", "orientation")} />
    {#if rail.orientation === "keyed" && !rail.points.some(({ look }) => look)}
      <p class="hint">No look is keyed yet, so it looks ahead. Key one under Point.</p>
    {:else if rail.orientation === "target"}
      <SwitchControl
        field={FIXED_SPOT}
        value={rail.lookAt !== undefined}
        onchange={(on, change) => lookAt.onchange(on ? [0, 1, 0] : undefined, change)}
      />
      {#if rail.lookAt}<VectorControl
          field={fields.LOOK_AT}
          value={rail.lookAt}
          onchange={lookAt.onchange}
        />{/if}
    {/if}
  {/if}
</Fold>
