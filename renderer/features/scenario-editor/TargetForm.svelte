<script lang="ts">
  import { choiceField } from "../../../presets/schema/field";
  import * as physical from "../../../presets/schema/physical-targets";
  import * as fields from "../../../presets/schema/target";
  import { counted, formatSeconds } from "../../../common/units";
  import { bindKey } from "../../ui/controls/binding";
  import type { FieldsFor } from "../../ui/controls/control-field";
  import { doc } from "../../state/document.svelte";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";
  import Control from "../../ui/controls/Control.svelte";
  import Fields from "../../ui/controls/Fields.svelte";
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

  const hasTerrain = $derived(
    scenarioChoice.scenario.obstacles?.some(({ kind }) => kind !== "box"),
  );
  const { TARGET_SPEED: speed } = fields;
  const { DROP_HEIGHT: height, GRAVITY: gravity } = physical;
  const controls: object = $derived(
    (
      {
        keys: { interpolation: fields.KEY_INTERPOLATION, onGround: hasTerrain && fields.ON_GROUND },
        circle: { speed, center: fields.CIRCLE_CENTRE, radius: fields.CIRCLE_RADIUS },
        jump: {
          speed,
          height: fields.JUMP_HEIGHT,
          airTime: fields.AIR_TIME,
          groundTime: fields.GROUND_TIME,
        },
        fall: {
          height,
          gravity,
          drag: physical.DRAG,
          terminalSpeed:
            target.kind === "fall" && target.drag !== "none" && physical.TERMINAL_SPEED,
        },
        bounce: { height, gravity, restitution: physical.RESTITUTION },
        slide: { speed: physical.SLIDE_SPEED, friction: physical.FRICTION, gravity },
        rail: {},
        recording: {},
      } satisfies { [Kind in typeof target.kind]: FieldsFor<fields.TargetOf<Kind>> }
    )[target.kind],
  );
</script>

<div class="form">
  <Control
    field={motion}
    value={target.kind as string}
    onchange={(kind, change) =>
      onchange(kind === "keys" ? STARTER_KEYS : fields.targetSchema.parse({ kind }), change)}
  />
  <Fields value={target} {onchange} fields={controls} />
</div>
{#if target.kind === "keys"}
  <KeyTable {...bindKey({ value: target, onchange }, "keys")} />
{:else if target.kind === "recording"}
  <p class="hint">
    {counted(target.t.length, "sample")} over {formatSeconds(target.t[target.t.length - 1])}. Its
    events, obstacles and duration can be changed.
  </p>
{/if}
