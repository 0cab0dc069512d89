<script lang="ts">
  import * as fields from "../../../presets/schema/pacing";
  import { listInWords } from "../../../common/units";
  import Fields from "../../ui/controls/Fields.svelte";
  import Fold from "../../ui/controls/Fold.svelte";
  import { AS_PERCENT } from "../../ui/controls/readings";
  import Segmented from "../../ui/controls/Segmented.svelte";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";

  /** Each fault, with a typical amount of it. */
  const FAULTS = [
    { label: "Noise", key: "noise", typical: 0.3 },
    { label: "Hitches", key: "hitchLength", typical: 0.15 },
    { label: "Zero", key: "zeroFrames", typical: 0.1, title: "Zero-length frames" },
    { label: "Drift", key: "drift", typical: 10, title: "A drifting timer" },
  ] as const;
  const OPTIONS = [{ label: "Steady" }, ...FAULTS].map((each) => ({ ...each, value: each.label }));

  const { value, onchange } = $derived(scenarioChoice.bind("pacing"));
  const pacing = $derived(value ?? fields.STEADY_PACING);
  const present = $derived(FAULTS.filter(({ key }) => pacing[key] !== 0).map(({ label }) => label));
  const summary = $derived(listInWords(present) || "Steady");

  function choose(label: string): void {
    const fault = FAULTS.find((each) => each.label === label);
    onchange(fault && { ...fields.STEADY_PACING, [fault.key]: fault.typical }, { label: "Pacing" });
  }
</script>

<Fold title="Pacing" {summary}>
  <Segmented label="Pacing" options={OPTIONS} bind:value={() => summary, choose} />
  <Fields
    value={pacing}
    {onchange}
    fields={{
      noise: { ...fields.FRAME_NOISE, as: AS_PERCENT },
      hitchLength: fields.HITCH_LENGTH,
      hitchInterval: pacing.hitchLength > 0 && fields.HITCH_INTERVAL,
      zeroFrames: { ...fields.ZERO_FRAME_SHARE, as: AS_PERCENT },
      drift: fields.TIMER_DRIFT,
      seed: (pacing.noise > 0 || pacing.zeroFrames > 0) && fields.NOISE_SEED,
    }}
  />
</Fold>
