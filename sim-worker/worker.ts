import type { JobRequest } from "./jobs";
import { serveJob } from "./serve-job";

self.onmessage = ({ data }: MessageEvent<JobRequest>): void => {
  const [reply, transfer] = serveJob(data);
  self.postMessage(reply, { transfer });
};
