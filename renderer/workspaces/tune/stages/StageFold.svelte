<script lang="ts" module>
  import { SvelteMap } from "svelte/reactivity";

  /** What each stage was set to when it was switched off, so that it can be tried both ways. */
  const shelved = new SvelteMap<string, { generation: number; value: object }>();
</script>

<script lang="ts" generics="Stage extends object">
  import type { Snippet } from "svelte";
  import type { Field } from "../../../../presets/schema/field";
  import type { SeriesStyle } from "../../../features/charts/lane";
  import Legend from "../../../features/charts/Legend.svelte";
  import type { Binding, Change } from "../../../ui/controls/binding";
  import type { FieldsFor } from "../../../ui/controls/control-field";
  import Fields from "../../../ui/controls/Fields.svelte";
  import Fold, { unfold } from "../../../ui/controls/Fold.svelte";
  import Switch from "../../../ui/controls/Switch.svelte";
  import { doc } from "../../../state/document.svelte";
  import { tuneSession, type StageLane } from "../tune-session.svelte";

  interface Props extends Binding<Stage | undefined> {
    field: Field;
    /** What it is set to when it is first switched on. */
    starter: Stage;
    summary: (stage: Stage) => string;
    /** How the view draws it. */
    guide?: SeriesStyle;
    /** The trace that judges it. */
    lane?: StageLane;
    fields?: FieldsFor<NoInfer<Stage>>;
    /** Controls that are more than a field. */
    children?: Snippet<[Binding<Stage>]>;
  }

  const {
    field,
    starter,
    summary,
    guide,
    lane,
    fields = {},
    children,
    value,
    onchange,
    initial,
  }: Props = $props();

  function setOn(isOn: boolean, change: Change): void {
    const { generation } = doc;
    if (value) shelved.set(field.label, { generation, value });
    const earlier = shelved.get(field.label);
    const restored = earlier?.generation === generation ? (earlier.value as Stage) : starter;
    onchange(isOn ? restored : undefined, change);
    if (isOn) unfold(field.label);
  }
</script>

<div onfocusin={() => tuneSession.visitStage(lane ?? null)}>
  <Fold title={field.label} summary={value ? summary(value) : ""}>
    {#snippet action()}<Switch {field} value={value !== undefined} onchange={setOn} />{/snippet}
    <p class="hint">{field.help}</p>
    {#if value}
      <Fields {value} {onchange} {initial} {fields} />
      {@render children?.({ value, onchange, initial })}
      {#if guide}
        <Legend entries={[{ ...guide, label: `In the view: ${guide.label.toLowerCase()}` }]} />
      {/if}
    {/if}
  </Fold>
</div>
