<script lang="ts">
  import { choiceField } from "../../../presets/schema/field";
  import * as physical from "../../../presets/schema/physical-targets";
  import * as fields from "../../../presets/schema/target";
  import { counted, formatSeconds } from "../../../common/units";
  import { bindKey } from "../../ui/controls/binding";
  import ChoiceControl from "../../ui/controls/ChoiceControl.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import SwitchControl from "../../ui/controls/SwitchControl.svelte";
  import VectorControl from "../../ui/controls/VectorControl.svelte";
  import { doc } from "../../state/document.svelte";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";
  import KeyTable from "./KeyTable.svelte";
  import { STARTER_KEYS } from "./starters";

  const { value: target, onchange } = $derived(scenarioChoice.bind("target"));
  const motion = $derived(
    choiceField<string>({
      label: "Moves by",
      help: "Changing this replaces the target's motion. Undo brings it back.",
      options: {
        keys: "Keys",
        circle: "A circle",
        jump: "Running jumps",
        fall: "A fall",
        bounce: "A bounce",
        slide: "A slide",
        ...(doc.preset.rail && { rail: "The rail" }),
        ...(target.kind === "recording" && { recording: "A recording" }),
      },
      initial: target.kind,
    }),
  );
</script>

<div class="form">
  <ChoiceControl
    field={motion}
    value={target.kind}
    onchange={(kind, change) =>
      onchange(kind === "keys" ? STARTER_KEYS : fields.targetSchema.parse({ kind }), change)}
  />
  {#if target.kind === "keys"}
    <ChoiceControl
      field={fields.KEY_INTERPOLATION}
      {...bindKey({ value: target, onchange }, "interpolation")}
    />
    {#if scenarioChoice.scenario.obstacles?.some(({ kind }) => kind !== "box")}
      <SwitchControl
        field={fields.ON_GROUND}
        {...bindKey({ value: target, onchange }, "onGround")}
      />
    {/if}
  {:else if target.kind === "circle"}
    {const circle = $derived({ value: target, onchange })}
    <NumberControl field={fields.TARGET_SPEED} {...bindKey(circle, "speed")} />
    <VectorControl field={fields.CIRCLE_CENTRE} {...bindKey(circle, "center")} />
    <NumberControl field={fields.CIRCLE_RADIUS} {...bindKey(circle, "radius")} />
  {:else if target.kind === "jump"}
    {const jump = $derived({ value: target, onchange })}
    <NumberControl field={fields.TARGET_SPEED} {...bindKey(jump, "speed")} />
    <NumberControl field={fields.JUMP_HEIGHT} {...bindKey(jump, "height")} />
    <NumberControl field={fields.AIR_TIME} {...bindKey(jump, "airTime")} />
    <NumberControl field={fields.GROUND_TIME} {...bindKey(jump, "groundTime")} />
  {:else if target.kind === "fall"}
    {const fall = $derived({ value: target, onchange })}
    <NumberControl field={physical.DROP_HEIGHT} {...bindKey(fall, "height")} />
    <NumberControl field={physical.GRAVITY} {...bindKey(fall, "gravity")} />
    <ChoiceControl field={physical.DRAG} {...bindKey(fall, "drag")} />
    {#if target.drag !== "none"}
      <NumberControl field={physical.TERMINAL_SPEED} {...bindKey(fall, "terminalSpeed")} />
    {/if}
  {:else if target.kind === "bounce"}
    {const bounce = $derived({ value: target, onchange })}
    <NumberControl field={physical.DROP_HEIGHT} {...bindKey(bounce, "height")} />
    <NumberControl field={physical.GRAVITY} {...bindKey(bounce, "gravity")} />
    <NumberControl field={physical.RESTITUTION} {...bindKey(bounce, "restitution")} />
  {:else if target.kind === "slide"}
    {const slide = $derived({ value: target, onchange })}
    <NumberControl field={physical.SLIDE_SPEED} {...bindKey(slide, "speed")} />
    <NumberControl field={physical.FRICTION} {...bindKey(slide, "friction")} />
    <NumberControl field={physical.GRAVITY} {...bindKey(slide, "gravity")} />
  {/if}
</div>
{#if target.kind === "keys"}
  <KeyTable {...bindKey({ value: target, onchange }, "keys")} />
{:else if target.kind === "recording"}
  <p class="hint">
    {counted(target.t.length, "sample")} over {formatSeconds(target.t[target.t.length - 1])}. Its
    events, obstacles and duration can be changed.
  </p>
{/if}
