import { JobWorker } from "../../../../sim-worker/protocol/client";
import type { JobInput } from "../../../../sim-worker/protocol/jobs";
import type { MapCell } from "../../../../sim-worker/studies/feel-map/feel-map";
import { MAP_SIZES, spotsOf, type Spot } from "../../../../sim-worker/studies/feel-map/map-axes";

/** Each worker holds its own copy of the recordings and the level. */
const MOST_WORKERS = 16;

/** Milliseconds. A worker's batches grow to this, so that sending them costs little. */
const BATCH_TIME = 40;

/** Seconds, by the map's size. A pass that would take longer waits to be asked for. */
const LONGEST_UNASKED: Record<number, number> = { 15: 120, 45: 30, 135: 15 };

export type MapRequest = Omit<JobInput<"feelMap">, "spots" | "isSketch">;

/** A pass that is complete. Every cell has been run, at the setting in its middle. */
export interface MapPass {
  request: MapRequest;
  size: number;
  spots: Spot[];
  cells: MapCell[];
}

/** Fills the feel map from coarse to fine, with a worker on each core. */
export class MapFiller {
  /** The finest so far. One for an earlier request stays until the first for the new one comes. */
  pass = $state.raw<MapPass | null>(null);
  /** The pass under way, or the one that waits: the share that is done, and the seconds for all of it. */
  next = $state.raw<{ size: number; done: number; seconds: number | null } | null>(null);
  busy = $state(false);
  error = $state<string | null>(null);

  private readonly workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) },
    () => new JobWorker(),
  );
  private request: MapRequest | null = null;
  private known: Record<Spot, MapCell> = {};
  private running = new AbortController();

  /** Drops what was under way. Nothing runs until `resume`. */
  reset(request: MapRequest): void {
    this.stop();
    this.request = request;
    this.known = {};
    this.next = { size: MAP_SIZES[0], done: 0, seconds: null };
    this.error = null;
    this.busy = true;
  }

  /** Ends the workers that are busy. Their finished cells are kept. */
  stop(): void {
    this.running.abort();
    this.busy = false;
  }

  close(): void {
    this.stop();
    for (const worker of this.workers) worker.close();
    this.request = null;
  }

  async resume(): Promise<void> {
    const { request } = this;
    this.stop();
    if (!request) return;
    const { signal } = (this.running = new AbortController());
    this.busy = true;
    this.error = null;
    try {
      // Judging the goals runs every scenario, and the first picture should not wait for that.
      if (this.pass?.request !== request) await this.runPass(request, signal, true);
      do await this.runPass(request, signal);
      while (this.next && (this.next.seconds ?? 0) <= LONGEST_UNASKED[this.next.size]);
    } catch (error) {
      this.error = (error as Error).message;
    }
    this.stop();
  }

  /** Once `signal` aborts, it never ends, since its jobs are never answered. */
  private async runPass(request: MapRequest, signal: AbortSignal, isSketch = false): Promise<void> {
    const { next } = this;
    if (!next) return;
    const known = isSketch ? {} : this.known;
    const { size } = next;
    const spots = spotsOf(size);
    const waiting = spots.filter((spot) => !known[spot]);
    let done = spots.length - waiting.length;
    /** Milliseconds for each cell of each batch. */
    const costs: number[] = [];
    const work = async (worker: JobWorker): Promise<void> => {
      for (let count = 1; waiting.length > 0;) {
        const batch = waiting.splice(0, count);
        const start = performance.now();
        const input = { ...request, spots: batch, isSketch };
        const cells = await worker.run("feelMap", input, undefined, signal);
        const took = performance.now() - start;
        for (const [at, cell] of cells.entries()) known[batch[at]] = cell;
        done += cells.length;
        costs.push(...cells.map(() => took / cells.length));
        if (!isSketch) this.next = { ...next, done: done / spots.length };
        count = took < BATCH_TIME ? 2 * count : Math.ceil(count / 2);
      }
    };
    await Promise.all(this.workers.map(work));
    this.pass = { request, size, spots, cells: spots.map((spot) => known[spot]) };
    if (isSketch) return;

    // The median leaves out the time that a worker takes to start.
    const cost = costs.sort((a, b) => a - b)[costs.length >> 1] ?? 0;
    const finer = MAP_SIZES.find((each) => each > size);
    this.next = finer
      ? {
          size: finer,
          done: done / finer ** 2,
          seconds: (finer ** 2 * cost) / this.workers.length / 1000,
        }
      : null;
  }
}
