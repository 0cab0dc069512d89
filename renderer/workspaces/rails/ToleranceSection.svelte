<script lang="ts">
  import {
    COMFORT,
    COMFORT_TOLERANCES,
    RAIL_ACCURACY,
    TOLERANCES,
    type Rail,
    type Tolerances,
  } from "../../../presets/schema/rail";
  import { withUnit } from "../../../common/units";
  import ChoiceControl from "../../ui/controls/ChoiceControl.svelte";
  import Fold from "../../ui/controls/Fold.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import { doc } from "../../state/document.svelte";

  const { rail }: { rail: Rail } = $props();
</script>

<Fold title="Comfort and tolerances" summary={COMFORT.options[rail.comfort]}>
  <ChoiceControl field={COMFORT} {...doc.bind("rail", "comfort")} />
  {#each Object.keys(TOLERANCES) as (keyof Tolerances)[] as key (key)}
    <NumberControl
      field={TOLERANCES[key]}
      offText={withUnit(COMFORT_TOLERANCES[rail.comfort][key], TOLERANCES[key].unit)}
      {...doc.bind("rail", "tolerances", key)}
    />
  {/each}
  <NumberControl field={RAIL_ACCURACY} {...doc.bind("rail", "accuracy")} />
</Fold>
