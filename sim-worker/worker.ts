import type { JobRequest } from "./jobs";
import { serveJob } from "./serve-job";

self.onmessage = ({ data }: MessageEvent<JobRequest>): void => {
  void serveJob(data, (reply, transfer) => self.postMessage(reply, { transfer }));
};
