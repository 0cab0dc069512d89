<script lang="ts" module>
  /** The camera's height before a flat lens levelled it, to go back to with the lens. */
  let levelled: { generation: number; from: number; to: number } | undefined;
</script>

<script lang="ts">
  import { AIM_DAMPING, AIM_STIFFNESS, aimSchema } from "../../../../presets/schema/aim";
  import * as collision from "../../../../presets/schema/collision";
  import { pivotHeight } from "../../../../presets/schema/framing";
  import * as fields from "../../../../presets/schema/lens";
  import { formatLength, withUnit } from "../../../../common/units";
  import { orthographicHeight } from "../../../../sim-worker/scenario/viewing";
  import { bindKey, type Change } from "../../../ui/controls/binding";
  import { notices } from "../../../ui/notices.svelte";
  import ChoiceControl from "../../../ui/controls/ChoiceControl.svelte";
  import Fold from "../../../ui/controls/Fold.svelte";
  import NumberControl from "../../../ui/controls/NumberControl.svelte";
  import { doc } from "../../../state/document.svelte";
  import { GUIDES } from "../../../features/viewport/guide-styles";
  import { tuneSession } from "../tune-session.svelte";
  import StageFold from "./StageFold.svelte";

  const { lens } = $derived(doc.preset);
  const height = $derived(orthographicHeight(lens));
  const widest = $derived(lens.widenBy > 0 ? ` to ${withUnit(lens.fov + lens.widenBy, "°")}` : "");

  /** A sweep from the target's feet would start in the ground, so switching on lifts the pivot. */
  function setCollision(value: collision.Collision | undefined, change: Change): void {
    const { framing, collision: before } = doc.preset;
    const from = framing.pivot[1];
    const to = value && !before ? pivotHeight(framing) : from;
    doc.edit(change, (draft) => {
      draft.framing.pivot[1] = to;
      draft.collision = value;
    });
    tell("Pivot Y", from, to, "From the target's feet, collision would start in the ground.");
  }

  /** A 2D game is seen side on, so a flat lens levels the view, unless that is a top-down one. */
  function setProjection(projection: fields.Lens["projection"], change: Change): void {
    const { generation } = doc;
    const { offset, aimOffset } = doc.preset.framing;
    const [x, y, z] = offset.map((each, axis) => each - aimOffset[axis]);
    const isFlat = projection === "orthographic";
    const from = offset[1];
    let to = from;
    if (isFlat) {
      if (Math.abs(y) < Math.hypot(x, z)) to = aimOffset[1];
      levelled = { generation, from, to };
    } else if (levelled?.generation === generation && levelled.to === from) to = levelled.from;
    doc.edit(change, (draft) => {
      draft.framing.offset[1] = to;
      draft.lens.projection = projection;
    });
    tell("Offset Y", from, to, isFlat ? "A 2D game is seen side on." : "That is where it was.");
  }

  function tell(setting: string, from: number, to: number, reason: string): void {
    const title = `${setting} went from ${formatLength(from)} to ${formatLength(to)}`;
    if (from !== to) notices.inform(title, reason, doc.preset);
  }
</script>

<StageFold
  field={{
    label: "Collision",
    help: "Pulls the camera in towards the pivot when something comes between them.",
  }}
  initial={collision.collisionSchema.parse({})}
  summary={({ radius }) => `Radius ${formatLength(radius)}`}
  guide={GUIDES.contact}
  lane="collision"
  value={doc.preset.collision}
  onchange={setCollision}
>
  {#snippet children(stage)}
    <NumberControl field={collision.COLLISION_RADIUS} {...bindKey(stage, "radius")} />
    <NumberControl field={collision.CONTACT_MARGIN} {...bindKey(stage, "margin")} />
    <NumberControl field={collision.PULL_IN_TIME} {...bindKey(stage, "pullInTime")} />
    <NumberControl field={collision.EASE_OUT_TIME} {...bindKey(stage, "easeOutTime")} />
  {/snippet}
</StageFold>

<StageFold
  field={{
    label: "Aim spring",
    help: "Turns the view to the target while the camera trails. Off, the aim is fixed.",
  }}
  initial={aimSchema.parse({})}
  summary={({ stiffness }) => withUnit(stiffness, AIM_STIFFNESS.unit)}
  guide={GUIDES.aim}
  lane="aim"
  {...doc.bind("aim")}
>
  {#snippet children(stage)}
    <NumberControl field={AIM_DAMPING} {...bindKey(stage, "dampingRatio")} />
    <NumberControl field={AIM_STIFFNESS} {...bindKey(stage, "stiffness")} />
  {/snippet}
</StageFold>

<div onfocusin={() => tuneSession.visitStage("lens")}>
  <Fold
    title="Lens"
    summary={height > 0 ? `2D, ${formatLength(height)} high` : withUnit(lens.fov, "°") + widest}
  >
    <ChoiceControl field={fields.PROJECTION} value={lens.projection} onchange={setProjection} />
    {#if height > 0}
      <NumberControl field={fields.PIXELS_PER_METRE} {...doc.bind("lens", "pixelsPerMetre")} />
      <NumberControl field={fields.DESIGN_HEIGHT} {...doc.bind("lens", "designHeight")} />
    {:else}
      <NumberControl field={fields.FIELD_OF_VIEW} {...doc.bind("lens", "fov")} />
      <NumberControl field={fields.WIDEN_BY} {...doc.bind("lens", "widenBy")} />
      {#if lens.widenBy > 0}
        <NumberControl field={fields.FULL_SPEED} {...doc.bind("lens", "fullSpeed")} />
        <NumberControl field={fields.WIDEN_TIME} {...doc.bind("lens", "widenTime")} />
      {/if}
    {/if}
  </Fold>
</div>
