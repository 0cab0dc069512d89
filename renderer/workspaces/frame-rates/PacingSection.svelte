<script lang="ts">
  import * as fields from "../../../presets/schema/pacing";
  import { listInWords } from "../../../common/units";
  import Fields from "../../ui/controls/Fields.svelte";
  import Fold from "../../ui/controls/Fold.svelte";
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
  const hitches = $derived(pacing.hitchLength > 0);
  const isRandom = $derived(pacing.noise > 0 || pacing.zeroFrames > 0);

  function choose(label: string): void {
    const fault = FAULTS.find((each) => each.label === label);
    onchange(fault && { ...fields.STEADY_PACING, [fault.key]: fault.typical }, { label: "Pacing" });
  }
</script>

<Fold title="Pacing" {summary}>
  <Segmented label="Pacing" options={OPTIONS} bind:value={() => summary, choose} />
  <Fields
    schema={fields.pacingSchema}
    keys={[
      "noise",
      "hitchLength",
      hitches && "hitchInterval",
      "zeroFrames",
      "drift",
      isRandom && "seed",
    ]}
    percents={["noise", "zeroFrames"]}
    value={pacing}
    {onchange}
  />
</Fold>
