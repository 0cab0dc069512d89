import { AnimationFrames, watch } from "runed";

/**
 * While `isRunning`, calls `step` on each paint with the milliseconds since the last one, or 0 on
 * the first. Call it while a component initialises.
 */
export function onEachPaint(isRunning: () => boolean, step: (ms: number) => void): void {
  // Its first `delta` is counted from the page's start.
  const frames = new AnimationFrames(
    ({ delta, timestamp }) => step(delta === timestamp ? 0 : delta),
    { immediate: false },
  );
  watch(isRunning, (runs) => {
    if (runs) frames.start();
    return frames.stop;
  });
}
