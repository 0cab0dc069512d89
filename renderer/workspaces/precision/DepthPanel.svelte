<script lang="ts">
  import { NEAR_PLANE, type Depth } from "../../../presets/schema/world";
  import type { DepthView } from "../../../sim-worker/analysis/precision/depth-view";
  import { formatLength } from "../../../sim-worker/units";
  import { bindKey } from "../../document/document.svelte";
  import FigureTable, { type Figure } from "../../panels/FigureTable.svelte";
  import Panel from "../../panels/Panel.svelte";
  import { boundWorld } from "./precision-session.svelte";

  const { depth, view }: { depth: Depth; view: DepthView } = $props();

  /** Metres. A near plane beyond this cuts into what is close to the camera. */
  const USABLE_NEAR = 1;

  const { gapAtDistance, fightsFrom, suggestedNear } = $derived(view);
  const holds = $derived(gapAtDistance <= depth.gap);
  const figures: Figure[] = $derived([
    {
      id: "depth-gap",
      label: `Resolved at ${formatLength(depth.distance)}`,
      help: "Two surfaces closer together than this flicker through each other.",
      values: [formatLength(gapAtDistance)],
      goal: { text: `Needs ${formatLength(depth.gap)}`, met: holds },
    },
    {
      id: "fights-from",
      label: `${formatLength(depth.gap)} fights from`,
      help: "The distance at which two surfaces with your gap start to flicker.",
      values: [fightsFrom === null ? "Never" : formatLength(fightsFrom)],
    },
  ]);

  function change(values: Partial<Depth>, label: string): void {
    bindKey(boundWorld(), "depth").onchange({ ...depth, ...values }, { label });
  }
</script>

<Panel title="Depth">
  <FigureTable headline {figures} />
  <p class="hint">
    A near plane of {formatLength(suggestedNear)} or more keeps them apart there{suggestedNear >
    USABLE_NEAR
      ? ", but cuts into what is close"
      : ""}.
  </p>
  {#if !holds}
    <button class="button small" onclick={() => change({ near: suggestedNear }, NEAR_PLANE.label)}>
      Set the near plane to {formatLength(suggestedNear)}
    </button>
    {#if depth.format !== "float32" || !depth.reversed}
      <button
        class="button small"
        onclick={() => change({ format: "float32", reversed: true }, "Reversed float32")}
      >
        Use reversed float32
      </button>
    {/if}
  {/if}
</Panel>
