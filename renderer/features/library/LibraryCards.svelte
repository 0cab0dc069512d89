<script lang="ts">
  import { LIBRARY } from "../../../presets/library";
  import { formatPercent, formatSeconds } from "../../../common/units";
  import Sparkline from "../charts/Sparkline.svelte";
  import { startFrom } from "../files/files";
  import { Job } from "../../state/job.svelte";

  const { onpick }: { onpick: () => void } = $props();

  const previews = new Job("interactive", "stepPreviews", () => LIBRARY);
</script>

<ul class="cards">
  {#each LIBRARY as preset, index (preset)}
    {const preview = $derived(previews.output?.[index])}
    <li>
      <button
        class="card stack"
        onclick={() => {
          onpick();
          void startFrom(preset);
        }}
      >
        <span class="row">
          <span class="grow">
            <strong>{preset.name}</strong>
            <span class="hint numeric">
              {#if preview}
                {formatSeconds(preview.settleTime ?? 0)} · {formatPercent(preview.overshoot ?? 0)} overshoot
              {/if}
            </span>
          </span>
          <Sparkline
            curves={preview ? [{ values: preview.curve, color: "--series-camera" }] : []}
          />
        </span>
        <span class="hint">{preset.description}</span>
      </button>
    </li>
  {/each}
</ul>
