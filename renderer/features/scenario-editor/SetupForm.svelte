<script lang="ts">
  import { BODY, DURATION, START_POSITION, START_VELOCITY } from "../../../presets/schema/scenario";
  import { counted } from "../../../common/units";
  import { bindKey } from "../../ui/controls/binding";
  import ChoiceControl from "../../ui/controls/ChoiceControl.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import SwitchControl from "../../ui/controls/SwitchControl.svelte";
  import VectorControl from "../../ui/controls/VectorControl.svelte";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";

  const OWN_START = {
    label: "Camera starts elsewhere",
    help: "Otherwise it starts at rest on the target.",
  };

  const { value: start, onchange } = $derived(scenarioChoice.bind("start"));
  const frames = $derived(scenarioChoice.bind("frames"));
</script>

<div class="form">
  <div class="stack">
    <NumberControl field={DURATION} {...scenarioChoice.bind("duration")} />
    <ChoiceControl field={BODY} {...scenarioChoice.bind("body")} />
    {#if frames.value}
      <div class="row">
        <p class="hint grow">
          It runs on {counted(frames.value.ms.length, "frame time")} of its own.
        </p>
        <button
          class="button small"
          onclick={() => frames.onchange(undefined, { label: "Remove frame times" })}
        >
          Use 60 fps
        </button>
      </div>
    {/if}
  </div>
  <div class="stack">
    <SwitchControl
      field={OWN_START}
      value={start !== undefined}
      onchange={(isOn, change) =>
        onchange(isOn ? { position: [0, 0, 0], velocity: [0, 0, 0] } : undefined, change)}
    />
    {#if start}
      <VectorControl
        field={START_POSITION}
        value={start.position ?? [0, 0, 0]}
        onchange={(position, change) => onchange({ ...start, position }, change)}
      />
      <VectorControl field={START_VELOCITY} {...bindKey({ value: start, onchange }, "velocity")} />
    {/if}
  </div>
</div>
