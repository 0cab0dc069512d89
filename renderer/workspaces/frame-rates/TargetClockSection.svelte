<script lang="ts">
  import { PHYSICS_RATE, TARGET_INTERPOLATION } from "../../../presets/schema/pacing";
  import Fold from "../../ui/controls/Fold.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import SwitchControl from "../../ui/controls/SwitchControl.svelte";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";

  const OWN_CLOCK = {
    label: "Target moves on physics ticks",
    help: "As a rigid body does. Otherwise it is exactly where it should be whenever it is drawn.",
  };

  const { value: clock, onchange } = $derived(scenarioChoice.bind("targetClock"));
</script>

<Fold
  title="Target"
  startsOpen
  summary={clock ? `${clock.hz} Hz${clock.interpolate ? ", interpolated" : ""}` : "Always exact"}
>
  <SwitchControl
    field={OWN_CLOCK}
    value={clock !== undefined}
    onchange={(on, change) =>
      onchange(on ? { hz: PHYSICS_RATE.initial, interpolate: false } : undefined, change)}
  />
  {#if clock}
    <NumberControl
      field={PHYSICS_RATE}
      value={clock.hz}
      onchange={(hz, change) => onchange({ ...clock, hz }, change)}
    />
    <SwitchControl
      field={TARGET_INTERPOLATION}
      value={clock.interpolate}
      onchange={(interpolate, change) => onchange({ ...clock, interpolate }, change)}
    />
  {/if}
</Fold>
