import { LatestJob, type JobWorker } from "../../sim-worker/protocol/client";
import type { JobInput, JobName, JobOutput } from "../../sim-worker/protocol/jobs";
import { workers } from "./workers";

/** Milliseconds that background work waits for a drag to rest, leaving it the processor. */
export const QUIET_TIME = 120;

/** A job that runs again whenever its input changes. Make it while a component initialises. */
export class LiveJob<Name extends JobName> {
  /** The newest result, with the input that it answers. It stays while a newer one is made. */
  result = $state.raw<{ input: JobInput<Name>; output: JobOutput<Name> } | null>(null);
  error = $state<string | null>(null);
  busy = $state(false);

  /** While `input` gives `null` there is nothing to run, and no result. */
  constructor(worker: JobWorker, name: Name, input: () => JobInput<Name> | null) {
    let wanted = false;
    let isHeld = false;
    const job = new LatestJob(worker, name, (outcome, more) => {
      this.busy = more || isHeld;
      this.error = wanted && "error" in outcome ? outcome.error : null;
      this.result = wanted && "output" in outcome ? outcome : null;
    });
    $effect(() => {
      const next = input();
      wanted = next !== null;
      this.busy = wanted;
      isHeld = false;
      if (next === null) {
        this.result = this.error = null;
        return job.withdraw();
      }
      if (worker !== workers.background) return job.request(next);
      isHeld = true;
      const timer = setTimeout(() => {
        isHeld = false;
        job.request(next);
      }, QUIET_TIME);
      return () => clearTimeout(timer);
    });
    // A closed dialog's elements can outlive it, and must not hold a recording through this.
    $effect(() => () => {
      wanted = false;
      this.result = null;
      job.withdraw();
    });
  }

  get output(): JobOutput<Name> | undefined {
    return this.result?.output;
  }
}
