<script lang="ts">
  import { COORDINATE, type Field, type Triple } from "../../presets/schema/field";
  import type { Binding } from "../document/document.svelte";
  import { AXIS_NAMES, withAxis } from "./axes";
  import ControlRow from "./ControlRow.svelte";
  import NumberInput from "./NumberInput.svelte";

  const { field, value, onchange }: Binding<Triple> & { field: Field & { unit: string } } =
    $props();

  const isZero = $derived(value.every((each) => each === 0));
</script>

<div>
  <ControlRow
    {field}
    onreset={!isZero && (() => onchange([0, 0, 0], { label: `Reset ${field.label}` }))}
  >
    <span class="hint">{field.unit}</span>
  </ControlRow>
  <div class="row">
    {#each AXIS_NAMES as name, axis (name)}
      <NumberInput
        size="fill"
        prefix={name}
        field={{ ...COORDINATE, ...field }}
        label="{field.label} {name}"
        value={value[axis]}
        onchange={(next, change) => onchange(withAxis(value, axis, next ?? 0), change)}
      />
    {/each}
  </div>
</div>
