<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import * as fields from "../../../presets/schema/event";
  import { BOUNDS_MAX, BOUNDS_MIN } from "../../../presets/schema/framing";
  import { TIME } from "../../../presets/schema/target";
  import Control from "../../ui/controls/Control.svelte";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import Menu from "../../ui/controls/Menu.svelte";
  import VectorInput from "../../ui/controls/VectorInput.svelte";
  import { bindEnd, bindKey } from "../../ui/controls/binding";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";
  import { timeline } from "../../state/timeline.svelte";
  import Cell from "./Cell.svelte";
  import { EditedList } from "./edited-list.svelte";
  import { starterEvent } from "./starters";

  const { options } = fields.EVENT_KIND;
  const list = new EditedList(
    () => scenarioChoice.bind("events"),
    ({ t }) => t,
  );
  const additions = (Object.keys(options) as (keyof typeof options)[]).map((kind) => ({
    label: options[kind],
    run: () => list.add(starterEvent(kind, Math.round(timeline.time * 100) / 100), "Add event"),
  }));
</script>

<ol aria-label="Events" onfocusout={list.onFocusOut}>
  {#each list.rows as binding, index (index)}
    {const row = `Event ${index + 1}`}
    {const { value: event, onchange } = $derived(binding)}
    <li class="row">
      <span class="kind">{options[event.kind]}</span>
      <span class="row number">
        <Cell {row} prefix="At, s" field={TIME} {...bindKey(binding, "t")} />
      </span>
      <span class="row grow">
        {#if event.kind === "teleport"}
          <span class="hint">The rig starts again at rest on the target.</span>
        {:else if event.kind === "cut"}
          {const cut = $derived({ value: event, onchange })}
          <Control field={fields.CUT_VELOCITY} {...bindKey(cut, "velocity")} />
        {:else if event.kind === "origin-shift"}
          {const shift = $derived({ value: event, onchange })}
          <span class="hint">By, m</span>
          <VectorInput label="{row} by" field={fields.ORIGIN_MOVE} {...bindKey(shift, "by")} />
        {:else if event.kind === "time-scale"}
          {const pace = $derived({ value: event, onchange })}
          <span class="row number">
            <Cell {row} prefix="×" field={fields.TIME_SCALE} {...bindKey(pace, "scale")} />
          </span>
          <span class="hint">0 pauses. Keys keep to the game's time.</span>
        {:else}
          {const box = $derived({ value: event, onchange })}
          <VectorInput label="{row} from" field={BOUNDS_MIN} {...bindEnd(box, "min", "max")} />
          <span class="hint">to</span>
          <VectorInput label="{row} to" field={BOUNDS_MAX} {...bindEnd(box, "max", "min")} />
        {/if}
      </span>
      <IconButton
        small
        icon={Trash}
        label="Remove event {index + 1}"
        onclick={() => list.remove(index, "Remove event")}
      />
    </li>
  {:else}
    <li class="hint">
      No events. For a teleport or a cut, also give the target two keys at that time: where it
      leaves, and where it arrives.
    </li>
  {/each}
</ol>
<Menu label="Add at the playhead" kind="small" groups={[additions]} />

<style>
  .kind {
    flex: 0 0 84px;
  }

  .number {
    flex: 0 0 88px;
  }
</style>
