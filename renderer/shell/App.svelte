<script lang="ts">
  import { Tabs, Tooltip } from "bits-ui";
  import { CameraBinding, cameraContext } from "../state/camera.svelte";
  import Dialogs from "./Dialogs.svelte";
  import Failsafe from "../features/panels/Failsafe.svelte";
  import { onClick, onMouseDown } from "./clicks";
  import DropZone from "./DropZone.svelte";
  import { onKeyDown, onPointerDown } from "./keyboard";
  import { navigation } from "../state/navigation.svelte";
  import { notices } from "../ui/notices.svelte";
  import NoticeList from "./NoticeList.svelte";
  import TopBar from "./TopBar.svelte";
  import { WORKSPACES } from "./workspaces";

  cameraContext.set(new CameraBinding());

  const Workspace = $derived(WORKSPACES[navigation.workspace].view);

  $effect(() => {
    void navigation.workspace;
    return () => notices.dismissAsides();
  });
</script>

<svelte:window
  onkeydown={onKeyDown}
  onpointerdown={onPointerDown}
  onmousedowncapture={onMouseDown}
  onclickcapture={onClick}
/>

<Tooltip.Provider delayDuration={350}>
  <Tabs.Root bind:value={navigation.workspace} class="app">
    <TopBar />
    <main>
      <Tabs.Content value={navigation.workspace} tabindex={-1}>
        {#key Workspace}<Failsafe><Workspace /></Failsafe>{/key}
      </Tabs.Content>
    </main>
    <NoticeList />
  </Tabs.Root>
  <Dialogs />
  <DropZone />
</Tooltip.Provider>

<style>
  :global(.app) {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    min-width: 1000px;
    height: 100%;
    min-height: 560px;
  }

  main > :global(*) {
    height: 100%;
    outline: 0;
  }
</style>
