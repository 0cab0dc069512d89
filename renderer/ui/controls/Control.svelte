<script lang="ts" generics="Value extends PerAxis | string | boolean | null">
  import type { ChoiceField, PerAxis } from "../../../presets/schema/field";
  import AxisLink from "./AxisLink.svelte";
  import AxisSliders from "./AxisSliders.svelte";
  import type { Binding, Change } from "./binding";
  import type { FieldFor, NumberControlField } from "./control-field";
  import ControlRow from "./ControlRow.svelte";
  import { describedAs } from "./described-as";
  import { undoable } from "./dialog-history";
  import NumberInput from "./NumberInput.svelte";
  import { bindReading } from "./readings";
  import Slider from "./Slider.svelte";
  import Switch from "./Switch.svelte";
  import VectorInput from "./VectorInput.svelte";

  interface Props extends Binding<Value> {
    field: FieldFor<NoInfer<Value>>;
    /** For a control whose reset is more than a change of its value. */
    onreset?: (() => void) | false;
  }

  const props: Props = $props();

  // The value's type picks the control below, and `FieldFor` has made the field match it.
  const { value, onchange, initial } = $derived(
    props as unknown as Binding<PerAxis | string | boolean | null>,
  );
  const field = $derived(props.field as NumberControlField & Pick<ChoiceField<string>, "options">);

  const isVector = $derived(Array.isArray(value) && !field.splitsByAxis);
  const fallback = $derived(isVector ? [0, 0, 0] : field.offText ? null : (field.initial ?? false));
  const resetTo = $derived(initial ?? (fallback as Value));
  const set = undoable(() => ({ value, onchange }));
  const reset = (change: Change): void => set(resetTo, change);

  const number = $derived(
    (typeof value === "number" || value === null) &&
      bindReading({ value, onchange }, field, field.as && { ...field.as, label: field.label }),
  );
</script>

<div>
  <ControlRow {field} onreset={props.onreset ?? (String(value) !== String(resetTo) && reset)}>
    {#if typeof value === "string"}
      <select
        aria-label={field.label}
        {...describedAs(field.help)}
        {value}
        onchange={(event) => set(event.currentTarget.value, { label: field.label })}
      >
        {#each Object.entries(field.options) as [option, name] (option)}
          <option value={option}>{name}</option>
        {/each}
      </select>
    {:else if typeof value === "boolean"}
      <Switch {field} {value} {onchange} />
    {:else if isVector}
      <span class="hint">{field.unit}</span>
    {:else if field.splitsByAxis && value !== null}
      <AxisLink label={field.label} {value} {onchange} />
    {/if}
    {#if number}<NumberInput {...number} offText={field.offText} />{/if}
  </ControlRow>
  {#if Array.isArray(value) && isVector}
    <div class="row"><VectorInput {field} {value} {onchange} /></div>
  {:else if Array.isArray(value)}
    <AxisSliders {field} {value} {onchange} />
  {:else if number && field.slider}
    <Slider {...number} canBeOff={field.offText !== undefined} />
  {/if}
</div>

<style>
  select {
    flex: none;
    width: 152px;
  }
</style>
