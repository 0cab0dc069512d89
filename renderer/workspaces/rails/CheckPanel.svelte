<script lang="ts">
  import { tolerancesOf, type Rail } from "../../../presets/schema/rail";
  import type { Check } from "../../../sim-worker/measure/rail/joints";
  import type { RailView } from "../../../sim-worker/studies/rails/view";
  import { formatRoundedJump, formatLength, withUnit } from "../../../common/units";
  import FigureTable, { type Figure } from "../../features/panels/FigureTable.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { CHECK_STEPS } from "./rail-marks";

  const { rail, view }: { rail: Rail; view: RailView } = $props();

  const figures = $derived(
    (Object.keys(CHECK_STEPS) as Check[]).map((check): Figure => {
      const { number, title, unit, felt } = CHECK_STEPS[check];
      const { largest, failures } = view.summary[check];
      const allowed = tolerancesOf(rail)[check];
      const verdict =
        failures > 0
          ? `It ${felt} at ${failures} joint${failures > 1 ? "s" : ""}`
          : `Up to ${withUnit(allowed, unit)} passes`;
      return {
        id: `jump-${check}`,
        label: `${number}  ${title}`,
        help: `The largest jump in ${check} at any joint, at the speed that it is ridden. Where it jumps, the camera ${felt}.`,
        values: [formatRoundedJump(largest, unit)],
        goal: { text: verdict, met: largest <= allowed },
      };
    }),
  );
</script>

<Panel title="1-2-3 check">
  {#snippet action()}<span class="hint numeric" data-testid="rail-length">
      {formatLength(view.length)} long
    </span>{/snippet}
  <FigureTable headline {figures} />
</Panel>
