<script lang="ts">
  import { axisValues, type NumberField } from "../../../../presets/schema/field";
  import * as fields from "../../../../presets/schema/framing";
  import { formatLength, formatNumber, formatSeconds } from "../../../../common/units";
  import { withAxis } from "../../../ui/controls/axes";
  import ChoiceControl from "../../../ui/controls/ChoiceControl.svelte";
  import Fold from "../../../ui/controls/Fold.svelte";
  import NumberControl from "../../../ui/controls/NumberControl.svelte";
  import PerAxisControl from "../../../ui/controls/PerAxisControl.svelte";
  import VectorControl from "../../../ui/controls/VectorControl.svelte";
  import { bindCorner, bindKey } from "../../../ui/controls/binding";
  import { doc } from "../../../state/document.svelte";
  import { GUIDES } from "../../../features/viewport/guide-styles";
  import StageFold from "./StageFold.svelte";

  const DEAD_ZONE = fields.deadZoneSchema.parse({ min: [-0.5, 0, -0.5], max: [0.5, 0, 0.5] });
  const BOUNDS = fields.boundsSchema.parse({ min: [-20, -2, -20], max: [40, 20, 20] });

  /** Only a flat view has edges that stay put on the level. */
  const keep: typeof BOUNDS.keep = $derived(
    doc.preset.lens.projection === "orthographic" ? "view" : "camera",
  );

  const SIDES = ["Left", "Right", "Down", "Up", "Ahead", "Back"].map((side, index) => {
    const axis = Math.floor(index / 2);
    const field: NumberField = {
      label: `Free ${side.toLowerCase()}`,
      help: `How far the target can go along ${index % 2 ? "+" : "−"}${"XYZ"[axis]} before the camera moves.`,
      unit: "m",
      min: 0,
      max: 1e6,
      initial: DEAD_ZONE.max[axis],
      slider: { min: 0, max: 5, scale: "linear" },
    };
    return { field, axis, corner: index % 2 ? "max" : "min", sign: index % 2 ? 1 : -1 } as const;
  });

  function sizeOf({ min, max }: typeof DEAD_ZONE): string {
    return `${max.map((high, axis) => formatNumber(high - min[axis])).join(" × ")} m`;
  }
</script>

<Fold title="Framing" summary="{formatLength(Math.hypot(...doc.preset.framing.offset))} away">
  <VectorControl field={fields.OFFSET} {...doc.bind("framing", "offset")} />
  <VectorControl field={fields.AIM_OFFSET} {...doc.bind("framing", "aimOffset")} />
  <VectorControl field={fields.PIVOT} {...doc.bind("framing", "pivot")} />
</Fold>

<StageFold
  field={{ label: "Look-ahead", help: "Shows more of where the target is going." }}
  initial={fields.lookAheadSchema.parse({ time: [0.4, 0, 0.4] })}
  summary={({ time }) => formatSeconds(Math.max(...axisValues(time)))}
  guide={GUIDES.lookAhead}
  {...doc.bind("framing", "lookAhead")}
>
  {#snippet children(stage)}
    <PerAxisControl field={fields.LOOK_AHEAD_TIME} {...bindKey(stage, "time")} />
    <NumberControl field={fields.LOOK_AHEAD_SMOOTHING} {...bindKey(stage, "smoothing")} />
    <NumberControl field={fields.LOOK_AHEAD_REACH} {...bindKey(stage, "maxDistance")} />
  {/snippet}
</StageFold>

<StageFold
  field={{ label: "Dead zone", help: "A box in which the target moves without moving the camera." }}
  initial={DEAD_ZONE}
  summary={sizeOf}
  guide={GUIDES.deadZone}
  {...doc.bind("framing", "deadZone")}
>
  {#snippet children({ value: zone, onchange })}
    {#each SIDES as { field, axis, corner, sign } (field.label)}
      <NumberControl
        {field}
        value={Math.abs(zone[corner][axis])}
        onchange={(reach, change) =>
          onchange({ ...zone, [corner]: withAxis(zone[corner], axis, sign * reach + 0) }, change)}
      />
    {/each}
  {/snippet}
</StageFold>

<StageFold
  field={{
    label: "Hold height",
    help: "Keeps the camera level through a jump, and follows on landing.",
  }}
  initial={fields.holdHeightSchema.parse({})}
  summary={({ rise }) => `Up to ${formatLength(rise)}`}
  guide={GUIDES.lookAhead}
  {...doc.bind("framing", "holdHeight")}
>
  {#snippet children(stage)}
    <NumberControl field={fields.HOLD_RISE} {...bindKey(stage, "rise")} />
    <NumberControl field={fields.HOLD_FALL} {...bindKey(stage, "fall")} />
  {/snippet}
</StageFold>

<StageFold
  field={{
    label: "Bounds",
    help: "Stops the camera at the edges of the level. The game can move them.",
  }}
  initial={{ ...BOUNDS, keep }}
  summary={sizeOf}
  guide={GUIDES.bounds}
  {...doc.bind("framing", "bounds")}
>
  {#snippet children(stage)}
    <ChoiceControl field={fields.BOUNDS_KEEP} {...bindKey(stage, "keep")} />
    <VectorControl field={fields.BOUNDS_MIN} initial={BOUNDS.min} {...bindCorner(stage, "min")} />
    <VectorControl field={fields.BOUNDS_MAX} initial={BOUNDS.max} {...bindCorner(stage, "max")} />
  {/snippet}
</StageFold>
