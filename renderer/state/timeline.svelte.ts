import { prefersReducedMotion } from "svelte/motion";
import { lastAtOrBefore } from "../../sim-worker/kernel/search";

/** Seconds. A playhead this close to a frame is on it. */
const ON_FRAME = 1e-6;

/** Seconds. A longer gap between paints, as in a hidden tab, does not skip the playhead ahead. */
const LONGEST_PAINT = 0.25;

/** Seconds: the closest that the charts zoom in. */
const NARROWEST_VIEW = 0.02;

export type Span = readonly [number, number];

/** The playhead, cursor and zoom that the view and every chart share. Times are in seconds. */
class Timeline {
  duration = $state(1);
  playing = $state(!prefersReducedMotion.current);
  speed = $state(1);
  looping = $state(true);
  /** Where the pointer is over the charts. */
  cursor = $state<number | null>(null);
  /** The frames that single steps land on. */
  frames: ArrayLike<number> = [0];

  private playhead = $state(0);
  private zoom = $state.raw<Span | null>(null);

  readonly time = $derived(Math.min(this.playhead, this.duration));
  readonly view: Span = $derived(
    this.zoom && this.zoom[1] <= this.duration ? this.zoom : [0, this.duration],
  );
  readonly isZoomed = $derived(this.view === this.zoom);

  /** It may lie past the end, in a longer scenario that is about to be shown. */
  seek(time: number): void {
    this.playhead = Math.max(0, time);
  }

  pauseAt(time: number): void {
    this.playing = false;
    this.seek(time);
    if (time < this.view[0] || time > this.view[1]) this.resetZoom();
  }

  restart(): void {
    this.resetZoom();
    this.seek(0);
  }

  toggle(): void {
    if (!this.playing && this.time >= this.view[1] - ON_FRAME) this.seek(this.view[0]);
    this.playing = !this.playing;
  }

  stepFrames(direction: 1 | -1): void {
    const { frames, time } = this;
    const index =
      direction > 0
        ? lastAtOrBefore(frames, time + ON_FRAME) + 1
        : lastAtOrBefore(frames, time - ON_FRAME);
    this.pauseAt(frames[Math.min(frames.length - 1, Math.max(0, index))]);
  }

  zoomTo(from: number, to: number): void {
    const width = Math.max(NARROWEST_VIEW, to - from);
    const start = Math.max(0, Math.min(from, this.duration - width));
    this.zoom = width < this.duration ? [start, Math.min(this.duration, start + width)] : null;
  }

  resetZoom(): void {
    this.zoom = null;
  }

  /** Plays on for so many seconds of real time, over the span in view. */
  advance(elapsed: number): void {
    const [from, to] = this.view;
    const next = Math.max(from, this.time) + Math.min(LONGEST_PAINT, elapsed) * this.speed;
    if (next > to && !this.looping) this.playing = false;
    this.playhead = next <= to ? next : this.looping ? from : to;
  }
}

export const timeline = new Timeline();

/** The frame that is on screen at `time`. */
export function frameAt(t: ArrayLike<number>, time: number): number {
  return Math.max(0, lastAtOrBefore(t, time + ON_FRAME));
}
