<script lang="ts">
  import { FIELD_OF_VIEW } from "../../../presets/schema/lens";
  import * as fields from "../../../presets/schema/world";
  import { formatLength, withUnit } from "../../../common/units";
  import { navigation } from "../../state/navigation.svelte";
  import { bindKey } from "../../ui/controls/binding";
  import ChoiceControl from "../../ui/controls/ChoiceControl.svelte";
  import Fold from "../../ui/controls/Fold.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import SwitchControl from "../../ui/controls/SwitchControl.svelte";
  import { doc } from "../../state/document.svelte";
  import { boundWorld, precisionSession } from "./precision-session.svelte";

  const world = $derived(boundWorld());
  const depth = $derived(bindKey(world, "depth"));
  const size = $derived(bindKey(world, "size"));
</script>

<Fold title="Your world" startsOpen>
  <ChoiceControl field={fields.STRATEGY} {...bindKey(world, "strategy")} />
  <NumberControl
    field={fields.WORLD_SIZE}
    offText="Not set"
    value={size.value}
    onchange={(width, change) => {
      size.onchange(width, change);
      if (width) navigation.distance = width / 2;
    }}
  />
  <NumberControl field={fields.REBASE_DISTANCE} {...bindKey(world, "rebaseDistance")} />
</Fold>

<Fold
  title="Screen"
  startsOpen
  summary="{world.value.screenHeight}p, {withUnit(doc.preset.lens.fov, '°')}"
>
  <NumberControl field={fields.PIXEL_BUDGET} {...bindKey(world, "pixelBudget")} />
  <NumberControl field={fields.SCREEN_LINES} {...bindKey(world, "screenHeight")} />
  <NumberControl field={FIELD_OF_VIEW} {...doc.bind("lens", "fov")} />
  <NumberControl
    field={fields.VIEWING_DISTANCE}
    offText="As framed"
    {...bindKey(world, "viewingDistance")}
  />
</Fold>

<Fold title="Depth" summary="{formatLength(depth.value.near)} to {formatLength(depth.value.far)}">
  <div class="stack depth" onfocusin={() => (precisionSession.chart = "depth")}>
    <ChoiceControl field={fields.DEPTH_FORMAT} {...bindKey(depth, "format")} />
    <SwitchControl field={fields.REVERSED_DEPTH} {...bindKey(depth, "reversed")} />
    <NumberControl field={fields.NEAR_PLANE} {...bindKey(depth, "near")} />
    <NumberControl field={fields.FAR_PLANE} {...bindKey(depth, "far")} />
    <NumberControl field={fields.SURFACE_GAP} {...bindKey(depth, "gap")} />
    <NumberControl field={fields.SURFACE_DISTANCE} {...bindKey(depth, "distance")} />
  </div>
</Fold>

<style>
  .depth {
    gap: var(--space-1);
  }
</style>
