import type { JobRequest } from "./jobs";
import { holdLifeline } from "./lifeline";
import { columns, serveJob } from "./serve-job";
import type { ColumnRelease } from "./shared-columns";

// No job starts before this, or a death in the first one would go unseen.
const greeted = holdLifeline().then((greeting) => self.postMessage(greeting));

self.onmessage = async ({ data }: MessageEvent<JobRequest | ColumnRelease>): Promise<void> => {
  await greeted;
  if ("release" in data) columns.release(data);
  else await serveJob(data, (reply, transfer) => self.postMessage(reply, { transfer }));
};
