<script lang="ts">
  import type { NumberField, Triple } from "../../../presets/schema/field";
  import { AXIS_NAMES, withAxis } from "./axes";
  import type { Binding, Change } from "./binding";
  import NumberInput from "./NumberInput.svelte";
  import Slider from "./Slider.svelte";

  interface Props extends Binding<Triple> {
    field: NumberField;
    label?: string;
    /** Told which axis the user is working on. */
    onaxis?: (axis: number) => void;
  }

  const { field, label = field.label, value, onchange, onaxis }: Props = $props();
</script>

{#each AXIS_NAMES as name, axis (name)}
  {const bound = $derived({
    field,
    label: `${label} ${name}`,
    value: value[axis],
    onchange: (next: number | null, change: Change) =>
      onchange(withAxis(value, axis, next ?? field.initial), change),
  })}
  <div class="row axis" onfocusin={() => onaxis?.(axis)}>
    <span class="hint" aria-hidden="true">{name}</span>
    <Slider {...bound} />
    <NumberInput {...bound} size="small" />
  </div>
{/each}

<style>
  .axis {
    height: 22px;
  }
</style>
