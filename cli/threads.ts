/** The page's workers, on Node's threads. */
import { parentPort, Worker } from "node:worker_threads";
import { InputError } from "../common/input-error";
import { JobWorker, type WorkerPort } from "../sim-worker/protocol/client";
import { jobs, type JobRequest } from "../sim-worker/protocol/jobs";
import type { Greeting } from "../sim-worker/protocol/lifeline";
import { columns, serveJob } from "../sim-worker/protocol/serve-job";
import type { JobRunner } from "../sim-worker/protocol/shared-audit";
import type { ColumnRelease } from "../sim-worker/protocol/shared-columns";

/** A thread's side. */
export function serveThread(): void {
  // Node reports a thread's death by itself, so it needs no lifeline.
  parentPort?.postMessage({ lifeline: null } satisfies Greeting);
  parentPort?.on("message", (data: JobRequest | ColumnRelease) => {
    if ("release" in data) columns.release(data);
    else void serveJob(data, (reply, transfer) => parentPort?.postMessage(reply, transfer));
  });
}

function spawn(script: string): WorkerPort {
  const thread = new Worker(new URL(script));
  const port: WorkerPort = {
    postMessage: (message: unknown) => thread.postMessage(message),
    terminate: () => void thread.terminate(),
    onmessage: null,
    onerror: null,
  };
  thread.on("message", (data) => port.onmessage?.call(port as never, { data } as never));
  thread.on("error", (error) => port.onerror?.call(port as never, error as never));
  return port;
}

export const thisThread: JobRunner = {
  run: async (name, input, onProgress) =>
    (jobs[name] as (...given: unknown[]) => never)(input, onProgress),
};

/** Each thread starts with its first job. `script` is the URL of a file that calls `serveThread`. */
export async function withThreads<Result>(
  script: string,
  count: number,
  use: (threads: JobRunner[]) => Promise<Result>,
): Promise<Result> {
  const workers = Array.from({ length: count }, () => new JobWorker(() => spawn(script)));
  // A thread's errors come already put in words.
  const inWords = ({ message }: Error): Promise<never> => Promise.reject(new InputError(message));
  try {
    return await use(workers.map((each) => ({ run: (...job) => each.run(...job).catch(inWords) })));
  } finally {
    for (const worker of workers) worker.close();
  }
}
