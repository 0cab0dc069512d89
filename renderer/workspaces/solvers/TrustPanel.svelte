<script lang="ts">
  import type { SolversStudy } from "../../../sim-worker/studies/solvers/study";
  import type { SolverRun } from "../../../sim-worker/studies/solvers/view";
  import { formatLength, formatNumber, withUnit } from "../../../common/units";
  import SeriesChoice from "../../features/panels/SeriesChoice.svelte";
  import type { Status } from "../../ui/controls/StatusIcon.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { lowestTrustedRate, rateOfRow } from "./error-map";
  import { solverStyle, type ProblemName } from "./solver-style";
  import { solversSession as session } from "./solvers-session.svelte";

  interface Props {
    problem: ProblemName;
    hz: number;
    runs: SolverRun[];
    study: SolversStudy | undefined;
  }

  const { problem, hz, runs, study }: Props = $props();

  /** A smaller share of the starting energy is not mentioned. */
  const LEAST_ENERGY_ERROR = 1e-4;

  function verdict({ worstError }: SolverRun, index: number): { status: Status; label: string } {
    if (worstError === null || 1 / hz > (study?.solvers[index].stableBelow ?? Infinity))
      return { status: "error", label: "Unstable" };
    return worstError <= session.allowedError
      ? { status: "pass", label: "Within the allowed error" }
      : { status: "warning", label: "Over the allowed error" };
  }

  function rateNeeded(index: number): string {
    if (!study) return "Measuring…";
    if (study.solvers[index].stableBelow === 0) return "Unstable at every rate";
    const rate = lowestTrustedRate(study, study.solvers[index], session.allowedError);
    if (rate === null) return `Needs over ${withUnit(rateOfRow(study, 0), "Hz")}`;
    if (rate === rateOfRow(study, study.size.rows - 1)) return "Good at every rate";
    return `Good from ${withUnit(rate, "Hz")}`;
  }

  function energyText(share: number | null): string {
    if (share === null || Math.abs(share) < LEAST_ENERGY_ERROR) return "";
    const percent = 100 * Math.abs(share);
    return `, energy ${share > 0 ? "+" : "−"}${formatNumber(percent, percent < 1 ? 2 : 3)}%`;
  }
</script>

<Panel title="Worst error">
  {#snippet action()}<span class="hint numeric">at {withUnit(hz, "Hz")}</span>{/snippet}
  <div>
    {#each runs as run, index (run.solver)}
      <SeriesChoice
        data-solver={run.solver}
        series={solverStyle(run.solver, problem)}
        figure={run.worstError === null ? "Blows up" : formatLength(run.worstError)}
        note={rateNeeded(index) + energyText(run.energyError)}
        verdict={verdict(run, index)}
        aria-pressed={run.solver === session.solver}
        onclick={() => (session.solver = run.solver)}
      />
    {/each}
  </div>
</Panel>
