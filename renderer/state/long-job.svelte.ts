import type { JobWorker } from "../../sim-worker/protocol/client";
import type { JobInput, JobName, JobOutput, JobProgress } from "../../sim-worker/protocol/jobs";
import { QUIET_TIME } from "./live-job.svelte";

/**
 * As `LiveJob`, for work that is not worth finishing once its input has changed. It is stopped by
 * ending its worker, so it needs one to itself. Make it while a component initialises.
 */
export class LongJob<Name extends JobName> {
  /** The newest answer. It stays while a newer one is made. */
  output = $state.raw<JobOutput<Name> | null>(null);
  /** The latest report from the run under way, or from the one that was cancelled. */
  progress = $state.raw<JobProgress<Name> | null>(null);
  error = $state<string | null>(null);
  status = $state<"idle" | "busy" | "cancelled">("idle");

  private attempt = $state(0);
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly worker: JobWorker,
    name: Name,
    input: () => JobInput<Name> | null,
  ) {
    $effect(() => {
      void this.attempt;
      const next = input();
      this.error = null;
      this.status = next ? "busy" : "idle";
      if (!next) return this.finish(null, null);
      this.timer = setTimeout(() => {
        worker
          .run(name, next, (progress) => (this.progress = progress))
          .then(
            (output) => this.finish(output, null),
            (error: Error) => this.finish(null, error.message),
          );
      }, QUIET_TIME);
      return () => this.stop();
    });
    $effect(() => () => this.finish(null, null));
  }

  cancel(): void {
    this.stop();
    this.status = "cancelled";
  }

  restart(): void {
    this.attempt++;
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.worker.cancel();
  }

  private finish(output: JobOutput<Name> | null, error: string | null): void {
    this.output = output;
    this.error = error;
    this.progress = null;
    this.status = "idle";
  }
}
