<script lang="ts">
  import { PHYSICS_RATE, TARGET_INTERPOLATION } from "../../../presets/schema/pacing";
  import { bindPresence } from "../../ui/controls/binding";
  import Control from "../../ui/controls/Control.svelte";
  import Fields from "../../ui/controls/Fields.svelte";
  import Fold from "../../ui/controls/Fold.svelte";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";

  const OWN_CLOCK = {
    label: "Target moves on physics ticks",
    help: "As a rigid body does. Otherwise it is exactly where it should be whenever it is drawn.",
  };
  const STARTER = { hz: PHYSICS_RATE.initial, interpolate: false };

  const { value: clock, onchange } = $derived(scenarioChoice.bind("targetClock"));
</script>

<Fold
  title="Target"
  startsOpen
  summary={clock ? `${clock.hz} Hz${clock.interpolate ? ", interpolated" : ""}` : "Always exact"}
>
  <Control field={OWN_CLOCK} {...bindPresence({ value: clock, onchange }, STARTER)} />
  {#if clock}
    <Fields
      value={clock}
      {onchange}
      fields={{ hz: PHYSICS_RATE, interpolate: TARGET_INTERPOLATION }}
    />
  {/if}
</Fold>
