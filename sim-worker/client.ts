import type { JobInput, JobName, JobOutput, JobProgress, JobReply, JobRequest } from "./jobs";
import { ColumnSender } from "./shared-columns";

/** A job that has brought down this many workers is given up on. */
const MAX_CRASHES = 2;

export type WorkerPort = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

interface Pending {
  request: JobRequest;
  crashes: number;
  resolve: (output: never) => void;
  reject: (error: Error) => void;
  onProgress?: (progress: never) => void;
}

function spawnWorker(): WorkerPort {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

/** One worker, which runs jobs in the order given. If it crashes, a new one takes them over. */
export class JobWorker {
  private port: WorkerPort | null = null;
  private readonly pending = new Map<number, Pending>();
  private nextId = 0;
  private columns = new ColumnSender();

  constructor(private readonly spawn: () => WorkerPort = spawnWorker) {}

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    onProgress?: (progress: JobProgress<Name>) => void,
  ): Promise<JobOutput<Name>> {
    return new Promise((resolve, reject) => {
      const request = { id: this.nextId++, name, input };
      this.send(request);
      this.pending.set(request.id, { request, crashes: 0, resolve, reject, onProgress });
    });
  }

  /** Ends the worker in mid-job. Its jobs are never answered, and the next one starts another. */
  cancel(): void {
    if (this.pending.size === 0) return;
    this.pending.clear();
    this.port?.terminate();
    this.port = null;
  }

  private send(request: JobRequest): void {
    if (!this.port) {
      this.port = this.spawn();
      this.columns = new ColumnSender();
      this.port.onmessage = ({ data }: MessageEvent<JobReply>) => this.settle(data);
      this.port.onerror = () => this.restart();
    }
    this.port.postMessage({ ...request, ...this.columns.pack(request.input) });
  }

  private settle(reply: JobReply): void {
    const job = this.pending.get(reply.id);
    if ("progress" in reply) return job?.onProgress?.(reply.progress as never);
    this.pending.delete(reply.id);
    if ("error" in reply) job?.reject(new Error(reply.error));
    else job?.resolve(reply.output as never);
  }

  private restart(): void {
    this.port?.terminate();
    this.port = null;
    const [running] = this.pending.values();
    if (running && ++running.crashes >= MAX_CRASHES) {
      const error = "The simulation stopped twice on this job. Your preset is unchanged.";
      this.settle({ id: running.request.id, error });
    }
    for (const { request } of this.pending.values()) this.send(request);
  }
}

export type JobOutcome<Name extends JobName> = { input: JobInput<Name> } & (
  { output: JobOutput<Name> } | { error: string }
);

/** Latest wins: one request runs and one waits, and a newer one replaces the one that waits. */
export class LatestJob<Name extends JobName> {
  private running = false;
  private waiting: { input: JobInput<Name> } | null = null;

  constructor(
    private readonly worker: JobWorker,
    private readonly name: Name,
    /** `more` is set when a newer request is already on its way. */
    private readonly onOutcome: (outcome: JobOutcome<Name>, more: boolean) => void,
  ) {}

  request(input: JobInput<Name>): void {
    if (this.running) {
      this.waiting = { input };
      return;
    }
    this.running = true;
    this.worker.run(this.name, input).then(
      (output) => this.finish({ input, output }),
      (error: Error) => this.finish({ input, error: error.message }),
    );
  }

  private finish(outcome: JobOutcome<Name>): void {
    const next = this.waiting;
    this.running = false;
    this.waiting = null;
    // The worker starts on the next request while the page draws this one.
    if (next) this.request(next.input);
    this.onOutcome(outcome, next !== null);
  }
}
