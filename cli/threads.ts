/** The page's workers, on Node's threads. */
import { on } from "node:events";
import { parentPort, Worker } from "node:worker_threads";
import { InputError } from "../common/input-error";
import { jobs, type JobReply, type JobRequest } from "../sim-worker/protocol/jobs";
import { serveJob } from "../sim-worker/protocol/serve-job";
import type { JobRunner } from "../sim-worker/protocol/shared-audit";
import { ColumnSender } from "../sim-worker/protocol/shared-columns";

/** A thread's side. */
export function serveThread(): void {
  parentPort?.on("message", (request: JobRequest) =>
    serveJob(request, (reply, transfer) => parentPort?.postMessage(reply, transfer)),
  );
}

/** It starts with its first job, runs one at a time, and reports no progress. */
class Thread implements JobRunner {
  private worker?: Worker;
  // A thread lives for one command, so it keeps all that it is sent.
  private readonly columns = new ColumnSender(() => {});

  constructor(private readonly script: string) {}

  async run(name: JobRequest["name"], input: unknown): Promise<never> {
    const worker = (this.worker ??= new Worker(new URL(this.script)));
    worker.postMessage({ id: 0, name, input: this.columns.pack(input) } satisfies JobRequest);
    for await (const [reply] of on(worker, "message") as AsyncIterable<[JobReply]>) {
      // A thread's errors come already put in words.
      if ("error" in reply) throw new InputError(reply.error);
      if ("output" in reply) return reply.output as never;
    }
    throw new Error("A thread stopped");
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
  }
}

export const thisThread: JobRunner = {
  run: async (name, input, onProgress) =>
    (jobs[name] as (...given: unknown[]) => never)(input, onProgress),
};

/** `script` is the URL of a file that calls `serveThread`. */
export async function withThreads<Result>(
  script: string,
  count: number,
  use: (threads: JobRunner[]) => Promise<Result>,
): Promise<Result> {
  const threads = Array.from({ length: count }, () => new Thread(script));
  try {
    return await use(threads);
  } finally {
    await Promise.all(threads.map((each) => each.close()));
  }
}
