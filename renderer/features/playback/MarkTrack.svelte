<script lang="ts">
  import { timeline, type Span } from "../../state/timeline.svelte";
  import { describeMark, type Mark, type MarkRow } from "./fault-marks";

  const { row, span }: { row: MarkRow; span: Span } = $props();

  /** A mark that starts within this share of the track after another joins it, so that an hour's are few. */
  const NEAREST = 1 / 150;

  const drawn = $derived.by(() => {
    const shareAt = (time: number): number => (time - span[0]) / (span[1] - span[0]);
    const all: { mark: Mark; from: number; to: number }[] = [];
    for (const mark of row.marks) {
      const [from, to] = [
        Math.max(0, shareAt(mark.time)),
        Math.min(1, shareAt(mark.time + mark.duration)),
      ];
      if (to < from) continue;
      const last = all.at(-1);
      if (last && from - last.from < NEAREST) last.to = mark.duration > 0 ? to : last.to;
      else all.push({ mark, from, to });
    }
    return all;
  });
</script>

<!-- For the pointer only: the button beside the traces' row does the same by keyboard. -->
<div class="track" aria-hidden="true" style:--color="var({row.color})">
  {#each drawn as { mark, from, to }, index (index)}
    <button
      class={{ pop: mark.distance !== undefined }}
      tabindex="-1"
      title={describeMark(row, mark)}
      style:left="{100 * from}%"
      style:width="{100 * (to - from)}%"
      onmousedown={(event) => event.preventDefault()}
      onclick={() => timeline.pauseAt(mark.time)}
    ></button>
  {/each}
</div>

<style>
  .track {
    position: relative;
    pointer-events: none;
  }

  button {
    position: absolute;
    height: 100%;
    min-width: 3px;
    pointer-events: auto;
  }

  button::after,
  button::before {
    position: absolute;
    content: "";
  }

  button::before {
    inset: 0 -4px;
  }

  button::after {
    inset: calc(50% - var(--mark-size) / 2) 0;
    border-radius: 2px;
    background: var(--color);
  }

  .pop::after {
    left: calc(var(--mark-size) / -2);
    width: var(--mark-size);
    border-radius: 0;
    rotate: 45deg;
  }

  button:hover::after {
    outline: 1px solid var(--text);
  }
</style>
