<script lang="ts">
  import { formatLength, withUnit } from "../../../../common/units";
  import * as fields from "../../../../presets/schema/lens";
  import { orthographicHeight } from "../../../../sim-worker/scenario/viewing";
  import { cameraContext } from "../../../state/camera.svelte";
  import { bindKey } from "../../../ui/controls/binding";
  import Control from "../../../ui/controls/Control.svelte";
  import Fields from "../../../ui/controls/Fields.svelte";
  import Fold from "../../../ui/controls/Fold.svelte";
  import { tuneSession } from "../tune-session.svelte";
  import { setProjection } from "./side-effects";

  const camera = cameraContext.get();
  const { lens } = $derived(camera.settings);
  const height = $derived(orthographicHeight(lens));
  const widest = $derived(lens.widenBy > 0 ? ` to ${withUnit(lens.fov + lens.widenBy, "°")}` : "");

  const FLAT = { pixelsPerMetre: fields.PIXELS_PER_METRE, designHeight: fields.DESIGN_HEIGHT };
  const perspective = $derived({
    fov: fields.FIELD_OF_VIEW,
    widenBy: fields.WIDEN_BY,
    ...(lens.widenBy > 0 && { fullSpeed: fields.FULL_SPEED, widenTime: fields.WIDEN_TIME }),
  });
</script>

<div onfocusin={() => tuneSession.visitStage("lens")}>
  <Fold
    title="Lens"
    summary={height > 0 ? `2D, ${formatLength(height)} high` : withUnit(lens.fov, "°") + widest}
  >
    <Control
      field={fields.PROJECTION}
      {...bindKey(camera.bind("lens"), "projection")}
      onchange={(projection, change) => setProjection(camera, projection, change)}
    />
    <Fields {...camera.bind("lens")} fields={height > 0 ? FLAT : perspective} />
  </Fold>
</div>
