<script lang="ts">
  import type { NumberField, PerAxis } from "../../../presets/schema/field";
  import AxisLink from "./AxisLink.svelte";
  import AxisSliders from "./AxisSliders.svelte";
  import type { Binding, Change } from "./binding";
  import ControlRow from "./ControlRow.svelte";
  import NumberInput from "./NumberInput.svelte";
  import Slider from "./Slider.svelte";

  const { field, value, onchange }: Binding<PerAxis> & { field: NumberField } = $props();

  function setAll(next: number | null, change: Change): void {
    onchange(next ?? field.initial, change);
  }
</script>

<div>
  <ControlRow {field} onreset={value !== field.initial && ((change) => setAll(null, change))}>
    <AxisLink label={field.label} {value} {onchange} />
    {#if typeof value === "number"}<NumberInput {field} {value} onchange={setAll} />{/if}
  </ControlRow>
  {#if typeof value === "number"}
    <Slider {field} {value} onchange={setAll} />
  {:else}
    <AxisSliders {field} {value} {onchange} />
  {/if}
</div>
