import { FRAME_RATE } from "../../../presets/schema/pacing";
import type { Keep } from "../../../sim-worker/measure/convert";
import { RATE_COLORS } from "../../../common/series-colors";
import type { SeriesStyle } from "../../features/charts/lane";
import type { Layout } from "../../features/viewport/panes";

/** What the Frame rates workspace remembers that is not part of the preset. */
class RatesSession {
  /** As the user typed them. */
  entered = $state.raw([30, 60, 144]);
  readonly rates = $derived(
    this.entered.filter((fps, index, all) => all.indexOf(fps) === index).sort((a, b) => a - b),
  );
  lane = $state("lag");
  layout = $state<Layout>("overview");
  tunedAt = $state(FRAME_RATE.initial);
  keep = $state<Keep>("curve");

  style({ fps, isCapture }: { fps: number; isCapture: boolean }): SeriesStyle {
    if (isCapture) return { label: "Capture", color: "--series-pinned" };
    return { label: `${fps} fps`, color: RATE_COLORS[Math.max(0, this.entered.indexOf(fps))] };
  }
}

export const ratesSession = new RatesSession();
