<script lang="ts">
  import type { Field, Triple } from "../../../presets/schema/field";
  import type { Binding } from "./binding";
  import ControlRow from "./ControlRow.svelte";
  import VectorInput from "./VectorInput.svelte";

  interface Props extends Binding<Triple> {
    field: Field & { unit: string; min?: number; max?: number };
    initial?: Triple;
  }

  const { field, initial = [0, 0, 0], value, onchange }: Props = $props();

  const isInitial = $derived(value.every((each, axis) => each === initial[axis]));
</script>

<div>
  <ControlRow {field} onreset={!isInitial && ((change) => onchange([...initial], change))}>
    <span class="hint">{field.unit}</span>
  </ControlRow>
  <div class="row"><VectorInput {field} {value} {onchange} /></div>
</div>
