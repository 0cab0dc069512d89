import { InputError } from "../presets/input-error";
import { jobs, type JobReply, type JobRequest } from "./jobs";

function collectBuffers(value: unknown, found: Set<ArrayBuffer>): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (value !== null && typeof value === "object") {
    for (const item of Object.values(value)) collectBuffers(item, found);
  }
  return found;
}

/** Runs one request. The reply's typed arrays are listed for transfer, which beats copying. */
export function serveJob({ id, name, input }: JobRequest): [JobReply, ArrayBuffer[]] {
  try {
    const output = (jobs[name] as (input: unknown) => unknown)(input);
    return [{ id, output }, [...collectBuffers(output, new Set())]];
  } catch (error) {
    const message =
      error instanceof InputError ? error.message : `The simulation failed: ${String(error)}`;
    return [{ id, error: message }, []];
  }
}
