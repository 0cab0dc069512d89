<script lang="ts">
  import { Vector3 } from "three";
  import { timeline } from "../../../state/timeline.svelte";
  import { Snapshot, type Actor } from "../../../features/viewport/actor";
  import type { EditorCamera } from "../../../features/level/editor-camera";

  const { actor, camera }: { actor: Actor; camera: EditorCamera } = $props();

  const COLOR = "var(--series-camera)";

  /** Pixels from the eye to the far end of the drawn cone of view. */
  const CONE = 30;
  const CORNERS = [
    [-0.6, 0.35],
    [0.6, 0.35],
    [0.6, -0.35],
    [-0.6, -0.35],
  ];

  const mark = $derived.by(() => {
    const rider = { ...actor, pullBack: 0 };
    const { eye, rotation, target } = new Snapshot().read(rider, timeline.time, true);
    const pixel = ({ x, y, z }: Vector3): string => {
      const at = camera.project(x, y, z);
      return Number.isNaN(at.x) ? "-99,-99" : `${at.x},${at.y}`;
    };
    const metres = CONE / camera.framing.scale;
    const corners = CORNERS.map(([x, y]) =>
      pixel(new Vector3(x, y, -1).applyQuaternion(rotation).multiplyScalar(metres).add(eye)),
    );
    const faces = corners.map(
      (corner, index) => `M${pixel(eye)}L${corner}L${corners[(index + 1) % 4]}Z`,
    );
    return { cone: faces.join(""), target: `M${pixel(target)}h0` };
  });
</script>

<svg class="cover" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  {#if actor.onRail?.hasTarget ?? true}
    <path d={mark.target} stroke="var(--series-target)" stroke-width="13" />
  {/if}
  <path d={mark.cone} fill={COLOR} fill-opacity="0.3" stroke={COLOR} stroke-width="1.5" />
</svg>

<style>
  svg {
    will-change: transform;
  }
</style>
