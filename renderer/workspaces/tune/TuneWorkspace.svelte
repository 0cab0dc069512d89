<script lang="ts">
  import { pullBack } from "../../../sim-worker/viewing";
  import { LiveJob } from "../../app/live-job.svelte";
  import { workers } from "../../app/workers";
  import AxisPicker, { axisCaption } from "../../charts/AxisPicker.svelte";
  import ChartStack from "../../charts/ChartStack.svelte";
  import type { SeriesStyle } from "../../charts/lane";
  import { doc } from "../../document/document.svelte";
  import { scenarioChoice } from "../../document/scenario-choice.svelte";
  import FigureTable from "../../panels/FigureTable.svelte";
  import FindingList from "../../panels/FindingList.svelte";
  import Panel from "../../panels/Panel.svelte";
  import WorkspaceFrame from "../../panels/WorkspaceFrame.svelte";
  import ScenarioPicker from "../../playback/ScenarioPicker.svelte";
  import Transport from "../../playback/Transport.svelte";
  import Viewport from "../../viewport/Viewport.svelte";
  import FirstLaunchOffer from "../frame-rates/FirstLaunchOffer.svelte";
  import PinControls from "./PinControls.svelte";
  import RigSections from "./RigSections.svelte";
  import StepList from "./StepList.svelte";
  import { feelFigures, scenarioFigures } from "./tune-figures";
  import { tuneLanes, type Take } from "./tune-lanes";
  import { tuneSession } from "./tune-session.svelte";

  const { scenario } = $derived(scenarioChoice);

  const current = new LiveJob(workers.interactive, "tune", () => ({
    preset: doc.preset,
    scenario,
    axis: scenarioChoice.axis,
  }));
  const axis = $derived(current.output?.plot.axis);
  const pinned = new LiveJob(workers.interactive, "tune", () =>
    tuneSession.pinned ? { preset: tuneSession.pinned, scenario, axis: axis ?? null } : null,
  );
  const check = new LiveJob(workers.background, "check", () => ({
    preset: scenarioChoice.presetOnScreen,
  }));

  function take({ result }: LiveJob<"tune">, style: SeriesStyle): Take[] {
    return result ? [{ ...style, preset: result.input.preset, view: result.output }] : [];
  }

  const takes = $derived(
    current.result
      ? [
          ...take(pinned, { label: "A", color: "--series-pinned" }),
          ...take(current, { label: pinned.result ? "B" : "Camera", color: "--series-camera" }),
        ]
      : [],
  );
  const actors = $derived(
    takes.map(({ label, color, preset, view }) => ({
      label: takes.length > 1 ? label : "Through the lens",
      color,
      trace: view.trace,
      pullBack: pullBack(preset.framing.offset),
    })),
  );
</script>

<WorkspaceFrame>
  {#snippet controls()}
    <StepList findings={check.output} asSpring={current.output?.asSpring} />
    <RigSections />
  {/snippet}

  <Viewport {actors} blend><FirstLaunchOffer /></Viewport>
  <Transport duration={scenario.duration} frames={current.output?.trace.t}>
    <ScenarioPicker />
  </Transport>
  <ChartStack
    lanes={tuneLanes(takes)}
    error={current.error}
    caption={axisCaption(axis)}
    bind:focus={tuneSession.lane}
  >
    {#snippet tools()}
      <AxisPicker value={axis} />
    {/snippet}
  </ChartStack>

  {#snippet results()}
    <Panel title="Feel">
      {#snippet action()}<PinControls />{/snippet}
      <FigureTable headline columns={takes} figures={feelFigures(takes)} />
    </Panel>
    <Panel title="In this scenario">
      <FigureTable figures={scenarioFigures(takes)} />
    </Panel>
    <FindingList
      findings={check.output}
      busy={check.busy}
      error={check.error}
      allClear="Checked against its goals, and in every scenario at 30, 60 and 144 fps."
    />
  {/snippet}
</WorkspaceFrame>
