<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { FRAME_RATE } from "../../../presets/schema/pacing";
  import { RATE_COLORS } from "../../../common/series-colors";
  import ControlRow from "../../ui/controls/ControlRow.svelte";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import NumberInput from "../../ui/controls/NumberInput.svelte";
  import { ratesSession } from "./rates-session.svelte";

  const FIELD = { label: "Frame rates", help: "The same scenario runs once at each of these." };
  const USUAL = [30, 60, 144, 240];
  const AT_FIRST = USUAL.slice(0, 3);

  const { entered } = $derived(ratesSession);
  const set = (rates: number[]): void => void (ratesSession.entered = rates);
</script>

<div>
  <ControlRow field={FIELD} onreset={entered.join() !== AT_FIRST.join() && (() => set(AT_FIRST))}>
    <span class="hint">fps</span>
    <IconButton
      small
      icon={Minus}
      label="Remove a frame rate"
      disabled={entered.length <= 2}
      onclick={() => set(entered.slice(0, -1))}
    />
    <IconButton
      small
      icon={Plus}
      label="Add a frame rate"
      disabled={entered.length >= RATE_COLORS.length}
      onclick={() =>
        set([...entered, ...USUAL.filter((fps) => !entered.includes(fps)).slice(0, 1)])}
    />
  </ControlRow>
  <div class="row">
    {#each entered as fps, index (index)}
      <span class="grow rate" style:--color="var({RATE_COLORS[index]})">
        <NumberInput
          size="fill"
          field={FRAME_RATE}
          label="Frame rate {index + 1}"
          value={fps}
          onchange={(next) => set(entered.with(index, next ?? fps))}
        />
      </span>
    {/each}
  </div>
</div>

<style>
  .rate {
    display: flex;
  }

  .rate :global(.box) {
    border-left: 3px solid var(--color);
  }
</style>
