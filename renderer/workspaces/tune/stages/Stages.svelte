<script lang="ts">
  import { formatLength, formatNumber, formatSeconds, withUnit } from "../../../../common/units";
  import * as aim from "../../../../presets/schema/aim";
  import * as collision from "../../../../presets/schema/collision";
  import { axisValues, type Triple } from "../../../../presets/schema/field";
  import * as frame from "../../../../presets/schema/framing";
  import * as heading from "../../../../presets/schema/heading";
  import { MAX_PITCH, MIN_PITCH, orbitSchema } from "../../../../presets/schema/orbit";
  import { GUIDES } from "../../../features/viewport/guide-styles";
  import { cameraContext } from "../../../state/camera.svelte";
  import { bindCorner, bindKey } from "../../../ui/controls/binding";
  import Control from "../../../ui/controls/Control.svelte";
  import Fields from "../../../ui/controls/Fields.svelte";
  import Fold from "../../../ui/controls/Fold.svelte";
  import DeadZoneSides, { DEAD_ZONE } from "./DeadZoneSides.svelte";
  import LensFold from "./LensFold.svelte";
  import { setCollision } from "./side-effects";
  import StageFold from "./StageFold.svelte";

  const BOUNDS = frame.boundsSchema.parse({ min: [-20, -2, -20], max: [40, 20, 20] });

  const camera = cameraContext.get();
  const framing = $derived(camera.bind("framing"));

  /** Only a flat view has edges that stay put on the level. */
  const keep: typeof BOUNDS.keep = $derived(
    camera.settings.lens.projection === "orthographic" ? "view" : "camera",
  );

  function sizeOf({ min, max }: { min: Triple; max: Triple }): string {
    return `${max.map((high, axis) => formatNumber(high - min[axis])).join(" × ")} m`;
  }
</script>

<StageFold
  field={{
    label: "Heading",
    help: "Swings the camera round behind the target, on a spring of its own.",
  }}
  starter={heading.headingSchema.parse({})}
  summary={({ source }) => `With its ${source}`}
  guide={GUIDES.heading}
  lane="heading"
  {...camera.bind("heading")}
  fields={{
    source: heading.HEADING_SOURCE,
    dampingRatio: heading.HEADING_DAMPING,
    stiffness: heading.HEADING_STIFFNESS,
    minSpeed: camera.settings.heading?.source === "velocity" && heading.HEADING_MIN_SPEED,
  }}
/>

<StageFold
  field={{
    label: "Orbit",
    help: "The player's look turns the camera about the pivot, at once and with no spring.",
  }}
  starter={orbitSchema.parse({})}
  summary={({ minPitch, maxPitch }) => `${withUnit(minPitch, "°")} to ${withUnit(maxPitch, "°")}`}
  guide={GUIDES.pivot}
  lane="orbit"
  {...camera.bind("orbit")}
>
  {#snippet children({ value, onchange })}
    <Control
      field={MIN_PITCH}
      value={value.minPitch}
      onchange={(minPitch, change) =>
        onchange({ minPitch, maxPitch: Math.max(minPitch, value.maxPitch) }, change)}
    />
    <Control
      field={MAX_PITCH}
      value={value.maxPitch}
      onchange={(maxPitch, change) =>
        onchange({ minPitch: Math.min(value.minPitch, maxPitch), maxPitch }, change)}
    />
  {/snippet}
</StageFold>

<Fold title="Framing" summary="{formatLength(Math.hypot(...framing.value.offset))} away">
  <Fields
    {...framing}
    fields={{ offset: frame.OFFSET, aimOffset: frame.AIM_OFFSET, pivot: frame.PIVOT }}
  />
</Fold>

<StageFold
  field={{ label: "Look-ahead", help: "Shows more of where the target is going." }}
  starter={frame.lookAheadSchema.parse({ time: [0.4, 0, 0.4] })}
  summary={({ time }) => formatSeconds(Math.max(...axisValues(time)))}
  guide={GUIDES.lookAhead}
  {...bindKey(framing, "lookAhead")}
  fields={{
    time: { ...frame.LOOK_AHEAD_TIME, splitsByAxis: true },
    smoothing: frame.LOOK_AHEAD_SMOOTHING,
    maxDistance: frame.LOOK_AHEAD_REACH,
  }}
/>

<StageFold
  field={{ label: "Dead zone", help: "A box in which the target moves without moving the camera." }}
  starter={DEAD_ZONE}
  summary={sizeOf}
  guide={GUIDES.deadZone}
  {...bindKey(framing, "deadZone")}
>
  {#snippet children(zone)}<DeadZoneSides {...zone} />{/snippet}
</StageFold>

<StageFold
  field={{
    label: "Hold height",
    help: "Keeps the camera level through a jump, and follows on landing.",
  }}
  starter={frame.holdHeightSchema.parse({})}
  summary={({ rise }) => `Up to ${formatLength(rise)}`}
  guide={GUIDES.lookAhead}
  {...bindKey(framing, "holdHeight")}
  fields={{ rise: frame.HOLD_RISE, fall: frame.HOLD_FALL }}
/>

<StageFold
  field={{
    label: "Bounds",
    help: "Stops the camera at the edges of the level. The game can move them.",
  }}
  starter={{ ...BOUNDS, keep }}
  summary={sizeOf}
  guide={GUIDES.bounds}
  {...bindKey(framing, "bounds")}
  fields={{ keep: frame.BOUNDS_KEEP }}
>
  {#snippet children({ initial = BOUNDS, ...box })}
    <Control field={frame.BOUNDS_MIN} {...bindCorner({ ...box, initial }, "min")} />
    <Control field={frame.BOUNDS_MAX} {...bindCorner({ ...box, initial }, "max")} />
  {/snippet}
</StageFold>

<StageFold
  field={{
    label: "Collision",
    help: "Pulls the camera in towards the pivot when something comes between them.",
  }}
  starter={collision.collisionSchema.parse({})}
  summary={({ radius }) => `Radius ${formatLength(radius)}`}
  guide={GUIDES.contact}
  lane="collision"
  {...camera.bind("collision")}
  onchange={(value, change) => setCollision(camera, value, change)}
  fields={{
    radius: collision.COLLISION_RADIUS,
    margin: collision.CONTACT_MARGIN,
    pullInTime: collision.PULL_IN_TIME,
    easeOutTime: collision.EASE_OUT_TIME,
  }}
/>

<StageFold
  field={{
    label: "Aim spring",
    help: "Turns the view to the target while the camera trails. Off, the aim is fixed.",
  }}
  starter={aim.aimSchema.parse({})}
  summary={({ stiffness }) => withUnit(stiffness, aim.AIM_STIFFNESS.unit)}
  guide={GUIDES.aim}
  lane="aim"
  {...camera.bind("aim")}
  fields={{ dampingRatio: aim.AIM_DAMPING, stiffness: aim.AIM_STIFFNESS }}
/>

<LensFold />
