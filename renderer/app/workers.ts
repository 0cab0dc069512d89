import { JobWorker } from "../../sim-worker/client";

export const workers = {
  /** For what follows a slider. */
  interactive: new JobWorker(),
  /** For checks and files, so that they never hold a slider up. */
  background: new JobWorker(),
};
