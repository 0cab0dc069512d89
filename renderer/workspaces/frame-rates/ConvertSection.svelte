<script lang="ts">
  import { choiceField } from "../../../presets/schema/field";
  import { FRAME_RATE } from "../../../presets/schema/pacing";
  import { Job } from "../../state/job.svelte";
  import { notices } from "../../ui/notices.svelte";
  import ChoiceControl from "../../ui/controls/ChoiceControl.svelte";
  import Fold from "../../ui/controls/Fold.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import { doc } from "../../state/document.svelte";
  import { ratesSession } from "./rates-session.svelte";

  const TUNED_AT = {
    ...FRAME_RATE,
    label: "Keep the feel at",
    help: "The frame rate at which the camera feels right now.",
    slider: undefined,
  };
  const KEEP = choiceField({
    label: "Match",
    help: "A spring never matches these laws exactly. The closest starts as sharply as they do; the other two ease in.",
    options: { curve: "The whole curve", lag: "Lag, easing in", arrival: "Arrival, easing in" },
    initial: "curve",
  });

  const conversion = new Job("background", "convert", () => ({
    preset: doc.preset,
    fps: ratesSession.tunedAt,
    keep: ratesSession.keep,
  }));

  function convert(): void {
    if (!conversion.output || conversion.busy) return;
    const { follow, summary } = conversion.output;
    doc.edit({ label: "Convert to an exact spring" }, (draft) =>
      Object.assign(draft.follow, follow),
    );
    notices.inform("Converted to an exact spring", summary, doc.preset);
  }
</script>

<Fold title="Nearest exact spring" startsOpen>
  <NumberControl
    field={TUNED_AT}
    value={ratesSession.tunedAt}
    onchange={(fps) => (ratesSession.tunedAt = fps)}
  />
  {#if doc.preset.follow.law !== "smooth-damp"}
    <ChoiceControl
      field={KEEP}
      value={ratesSession.keep}
      onchange={(keep) => (ratesSession.keep = keep)}
    />
  {/if}
  <p class="hint">{conversion.error ?? conversion.output?.summary}</p>
  <button class="button" aria-disabled={conversion.busy} onclick={convert}>Convert</button>
</Fold>
