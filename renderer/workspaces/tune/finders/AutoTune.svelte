<script lang="ts">
  import type { Camera } from "../../../../presets/schema/camera";
  import { GOAL_NAMES } from "../../../../presets/schema/goals";
  import { GOAL_WORDS } from "../../../../sim-worker/measure/goal-words";
  import { cameraContext } from "../../../state/camera.svelte";
  import { Job } from "../../../state/job.svelte";
  import StatusIcon from "../../../ui/controls/StatusIcon.svelte";
  import { doc } from "../../../state/document.svelte";
  import PaneMessage from "../../../ui/PaneMessage.svelte";
  import GoalControls from "../GoalControls.svelte";
  import { tuneSession } from "../tune-session.svelte";

  const { onclose }: { onclose: () => void } = $props();

  const camera = cameraContext.get();

  /** The dialog's own until Apply, so that Cancel changes nothing. */
  let goals = $derived(doc.preset.goals);
  const names = $derived(GOAL_NAMES.filter((name) => goals[name] !== null));
  const job = new Job("search", "autoTune", () =>
    names.length > 0 ? { preset: { ...doc.preset, goals } } : null,
  );
  const tuning = $derived(job.output);

  /** Apply was pressed, perhaps before the search for a goal just typed had ended. */
  let asked = $state.raw<{ takesNearest: boolean } | null>(null);
  const isNearest = $derived(!job.busy && tuning?.met === false);

  $effect(() => {
    if (!asked || job.busy) return;
    const settings = tuning && (tuning.met || asked.takesNearest) && tuning.settings;
    asked = null;
    if (settings) queueMicrotask(() => apply(settings));
  });

  function apply({ timestep, follow }: Pick<Camera, "timestep" | "follow">): void {
    const change = { label: "Auto-tune", gesture: {} };
    doc.bind("goals").onchange(goals, change);
    tuneSession.tuneAllSteps(camera, change, { timestep, follow });
    onclose();
  }
</script>

<div class="body">
  <section class="stack tight" aria-label="Goals">
    <h3 class="overline">Goals</h3>
    <GoalControls value={goals} onchange={(next) => (goals = next)} />
    <p class="hint">
      These are measured on a 10 m step. Findings then check your own runs: to add one, drop a log
      or a frame capture on the window.
    </p>
  </section>
  <section class={["stack", { stale: job.busy }]} aria-label="Result" aria-busy={job.busy}>
    {#if !tuning}
      <PaneMessage
        error={job.error}
        busy={job.busy && "Searching…"}
        empty="Set a goal, such as a settling time."
      />
    {:else}
      <p class="row verdict" role="status">
        <StatusIcon status={tuning.met ? "pass" : "error"} label={tuning.met ? "Met" : "Missed"} />
        <span>
          {tuning.met ? "Every goal can be met." : `${tuning.conflictText} This is the nearest.`}
        </span>
      </p>
      <ol class="stack">
        {#each tuning.steps as { step, text } (step)}<li>{text}</li>{/each}
      </ol>
      <table class="ruled">
        <thead>
          <tr class="hint"><td></td><th scope="col">Goal</th><th scope="col">Result</th></tr>
        </thead>
        <tbody>
          {#each names as name (name)}
            {const { noun, format } = GOAL_WORDS[name]}
            {const figure = $derived(tuning.figures[name])}
            {const isMissed = $derived(tuning.missed.includes(name))}
            <tr>
              <th scope="row">{noun}</th>
              <td class="numeric">{format(goals[name] ?? 0)}</td>
              <td class="numeric">{figure === null ? "Never" : format(figure)}</td>
              <td>
                <StatusIcon
                  status={isMissed ? "error" : "pass"}
                  label={isMissed ? "Missed" : "Met"}
                />
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </section>
</div>
<div class="row">
  {#if job.busy}<progress aria-label="Searching"></progress>{/if}
  <span class="grow"></span>
  <button class="button" onclick={onclose}>Cancel</button>
  <button class="button primary" onclick={() => (asked = { takesNearest: isNearest })}>
    {asked ? "Applying…" : isNearest ? "Apply the nearest" : "Apply"}
  </button>
</div>

<style>
  .body {
    display: grid;
    grid-template: minmax(0, 1fr) / 310px minmax(0, 1fr);
    gap: var(--space-5);
    height: clamp(260px, 100vh - 230px, 330px);
  }
  section {
    overflow: hidden auto;
  }
  .stale {
    opacity: 0.6;
  }
  .verdict {
    align-items: start;
    font-weight: 600;
  }
  ol {
    margin: 0;
    padding-left: 22px;
    list-style: decimal;
  }
  table {
    margin-top: var(--space-2);
  }
  th,
  td {
    padding: 3px 0 3px var(--space-2);
    text-align: right;
  }
  [scope="row"] {
    padding-left: 0;
    text-align: left;
  }
  [scope="row"]::first-letter {
    text-transform: uppercase;
  }
  td:nth-child(4) {
    width: 24px;
  }
</style>
