<script lang="ts">
  import Gamepad from "@lucide/svelte/icons/gamepad-2";
  import Pencil from "@lucide/svelte/icons/pencil";
  import { followAtCell } from "../../../sim-worker/studies/feel-map/map-axes";
  import { cameraContext } from "../../state/camera.svelte";
  import { Job } from "../../state/job.svelte";
  import AxisPicker, { axisCaption } from "../../features/charts/AxisPicker.svelte";
  import ChartStack from "../../features/charts/ChartStack.svelte";
  import type { HeatCell } from "../../features/charts/heat-grid";
  import type { SeriesStyle } from "../../features/charts/lane";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import { doc } from "../../state/document.svelte";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";
  import FigureTable from "../../features/panels/FigureTable.svelte";
  import FindingList from "../../features/panels/FindingList.svelte";
  import Panel from "../../ui/Panel.svelte";
  import WorkspaceFrame from "../../features/panels/WorkspaceFrame.svelte";
  import PlayView from "../../features/play/PlayView.svelte";
  import ScenarioPicker from "../../features/playback/ScenarioPicker.svelte";
  import Transport from "../../features/playback/Transport.svelte";
  import ScenarioEditor from "../../features/scenario-editor/ScenarioEditor.svelte";
  import { following } from "../../features/viewport/actor";
  import Viewport from "../../features/viewport/Viewport.svelte";
  import FirstLaunchOffer from "./FirstLaunchOffer.svelte";
  import FeelMap from "./finders/FeelMap.svelte";
  import Finders from "./finders/Finders.svelte";
  import PinControls from "./PinControls.svelte";
  import RigSections from "./RigSections.svelte";
  import StepList from "./StepList.svelte";
  import { feelFigures, scenarioFigures } from "./tune-figures";
  import { tuneLanes, type Take } from "./tune-lanes";
  import { tuneSession } from "./tune-session.svelte";

  const camera = cameraContext.get();
  tuneSession.watchSteps(camera);

  const { scenario } = $derived(scenarioChoice);

  const current = new Job("interactive", "tune", () => ({
    preset: doc.preset,
    scenario,
    axis: scenarioChoice.axis,
  }));
  const axis = $derived(current.output?.plot.axis);
  // A is only a rig. It runs on the present rail, and its lag is taken at the same speed.
  const { rail, goals } = $derived(doc.preset);
  const lagSpeed = $derived(current.output?.lag.speed);
  const pinned = new Job("interactive", "tune", () => {
    const preset = tuneSession.pinned && { ...tuneSession.pinned, rail, goals };
    return preset && { preset, scenario, axis: axis ?? null, lagSpeed };
  });
  const { follow } = $derived(camera.settings);
  const spring = $derived(follow.law === "spring" ? follow : current.output?.asSpring);
  let cursor = $state.raw<HeatCell | null>(null);
  const preview = new Job("interactive", "tune", () => {
    if (!tuneSession.showsMap || !cursor || !spring) return null;
    const preset = camera.presetWith({ follow: followAtCell(spring, cursor.column, cursor.row) });
    return { preset, scenario, axis: axis ?? null };
  });
  const check = new Job("background", "check", () => ({
    preset: scenarioChoice.presetOnScreen,
  }));

  function take({ result }: Job<"tune">, style: SeriesStyle): Take[] {
    if (!result) return [];
    const { preset } = result.input;
    return [
      { ...style, settings: camera.within(preset), goals: preset.goals, view: result.output },
    ];
  }

  const takes = $derived(
    current.result
      ? [
          ...take(pinned, { label: "A", color: "--series-pinned" }),
          ...take(current, { label: pinned.result ? "B" : "Camera", color: "--series-camera" }),
        ]
      : [],
  );
  // An unstable preview would flatten every other trace.
  const previews = $derived(
    take(preview, { label: "Preview", color: "--series-red" }).filter(({ view }) => view.stable),
  );
  const actors = $derived(
    takes.map(({ label, color, settings, view }) => ({
      label: takes.length > 1 ? label : "Through the lens",
      color,
      trace: view.trace,
      ...following(settings, current.result?.input.scenario),
    })),
  );

  function showTraces(): void {
    tuneSession.mode = "traces";
  }

  // Play does not wait in the background while another workspace is open.
  $effect(() => () => tuneSession.mode === "play" && showTraces());
</script>

<WorkspaceFrame hidesResults={tuneSession.mode === "play"}>
  {#snippet controls()}
    <StepList findings={check.output} isStale={check.busy} asSpring={current.output?.asSpring} />
    <RigSections />
  {/snippet}

  {#if tuneSession.mode === "play"}
    <PlayView onclose={showTraces} />
  {:else}
    {const isEditing = $derived(tuneSession.mode === "editor")}
    {#if tuneSession.showsMap && spring}
      <FeelMap {scenario} {spring} bind:cursor />
    {:else}
      <Viewport {actors} blend><FirstLaunchOffer /></Viewport>
    {/if}
    <Transport duration={scenario.duration} frames={current.output?.trace.t}>
      <button
        class="button"
        title="Drive the target by keyboard, mouse or gamepad"
        onclick={() => (tuneSession.mode = "play")}
      >
        <Gamepad size={14} /> Play it
      </button>
      <ScenarioPicker />
      <IconButton
        icon={Pencil}
        label="Edit scenario"
        pressed={isEditing}
        onclick={() => (tuneSession.mode = isEditing ? "traces" : "editor")}
      />
    </Transport>
    {#if isEditing}
      <ScenarioEditor warning={current.output?.unreached} onclose={showTraces} />
    {:else}
      <ChartStack
        lanes={tuneLanes([...previews, ...takes], scenario, tuneSession.stage)}
        error={current.error}
        caption={axisCaption(axis)}
        bind:focus={tuneSession.lane}
      >
        {#snippet tools()}
          <AxisPicker value={axis} />
        {/snippet}
      </ChartStack>
    {/if}
  {/if}

  {#snippet results()}
    <Panel title="Feel">
      {#snippet action()}<PinControls />{/snippet}
      <FigureTable headline columns={takes} figures={feelFigures(takes)} />
      {#if pinned.error && !current.error}<p class="hint" role="alert">
          A cannot be shown. {pinned.error}
        </p>{/if}
    </Panel>
    <Finders />
    <Panel title="In this scenario">
      {#snippet action()}
        {#if scenario.frames}<span class="hint">on your frame times</span>{/if}
      {/snippet}
      <FigureTable figures={scenarioFigures(takes)} />
    </Panel>
    <FindingList
      {check}
      allClear="Checked against its goals, and in every scenario at 30, 60 and 144 fps."
    />
  {/snippet}
</WorkspaceFrame>
