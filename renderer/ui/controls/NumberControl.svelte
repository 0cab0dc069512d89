<script lang="ts" generics="Value extends number | null">
  import type { NumberField } from "../../../presets/schema/field";
  import type { Binding, Change } from "./binding";
  import ControlRow from "./ControlRow.svelte";
  import { undoable } from "./dialog-history";
  import NumberInput from "./NumberInput.svelte";
  import { fieldAs, valueFrom, type Reading } from "./readings";
  import Slider from "./Slider.svelte";

  interface Props extends Binding<Value> {
    field: NumberField;
    /** Shows the value in another unit. */
    as?: Omit<Reading, "label">;
    /** Shown for `null`. Given only where the value can be switched off, which is its default. */
    offText?: string;
  }

  const { field, as, offText, value, onchange }: Props = $props();

  const reset = undoable(() => ({ value, onchange }));
  const reading = $derived(as && { ...as, label: field.label });
  const initial = $derived(offText === undefined ? field.initial : null);
  const shown = $derived({
    field: reading ? fieldAs(field, reading) : field,
    value: reading && value !== null ? reading.fromValue(value, 0) : value,
    onchange: (entered: number | null, change: Change): void => {
      const next = reading && entered !== null ? valueFrom(field, reading, entered) : entered;
      onchange(next as Value, change);
    },
  });
</script>

<div>
  <ControlRow {field} onreset={value !== initial && ((change) => reset(initial as Value, change))}>
    <NumberInput {...shown} {offText} />
  </ControlRow>
  {#if field.slider}<Slider {...shown} canBeOff={offText !== undefined} />{/if}
</div>
