<script lang="ts" module>
  import { SvelteMap } from "svelte/reactivity";

  /** What each stage was set to when it was switched off, so that it can be tried both ways. */
  const shelved = new SvelteMap<string, { generation: number; value: object }>();
</script>

<script lang="ts" generics="Stage extends object">
  import type { Snippet } from "svelte";
  import type { Field } from "../../../../presets/schema/field";
  import type { SeriesStyle } from "../../../features/charts/lane";
  import type { Binding, Change } from "../../../ui/controls/binding";
  import Fold, { unfold } from "../../../ui/controls/Fold.svelte";
  import Switch from "../../../ui/controls/Switch.svelte";
  import { doc } from "../../../state/document.svelte";
  import { tuneSession, type StageLane } from "../tune-session.svelte";

  interface Props extends Binding<Stage | undefined> {
    field: Field;
    initial: Stage;
    summary: (stage: Stage) => string;
    /** How the view draws it. */
    guide?: SeriesStyle;
    /** The trace that judges it. */
    lane?: StageLane;
    children: Snippet<[Binding<Stage>]>;
  }

  const { field, initial, summary, guide, lane, value, onchange, children }: Props = $props();

  function setOn(isOn: boolean, change: Change): void {
    const { generation } = doc;
    if (value) shelved.set(field.label, { generation, value });
    const earlier = shelved.get(field.label);
    const restored = earlier?.generation === generation ? (earlier.value as Stage) : initial;
    onchange(isOn ? restored : undefined, change);
    if (isOn) unfold(field.label);
  }
</script>

<div onfocusin={() => tuneSession.visitStage(lane ?? null)}>
  <Fold title={field.label} summary={value ? summary(value) : ""}>
    {#snippet action()}<Switch {field} value={value !== undefined} onchange={setOn} />{/snippet}
    <p class="hint">{field.help}</p>
    {#if value}
      {@render children({ value, onchange })}
      {#if guide}<p class="hint key" style:--color="var({guide.color})">
          In the view: {guide.label.toLowerCase()}
        </p>{/if}
    {/if}
  </Fold>
</div>

<style>
  .key::before {
    display: inline-block;
    width: 12px;
    margin-right: 6px;
    border-top: 2px solid var(--color);
    content: "";
    vertical-align: middle;
  }
</style>
