import { InputError } from "../presets/input-error";
import { jobs, type JobReply, type JobRequest } from "./jobs";
import { ColumnStore } from "./shared-columns";

const columns = new ColumnStore();

function collectBuffers(value: unknown, found: Set<ArrayBuffer>): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (value !== null && typeof value === "object") {
    for (const item of Object.values(value)) collectBuffers(item, found);
  }
  return found;
}

/** Runs one request. The reply's typed arrays are listed for transfer, which beats copying. */
export function serveJob({ id, name, input, release }: JobRequest): [JobReply, ArrayBuffer[]] {
  try {
    const output = (jobs[name] as (input: unknown) => unknown)(columns.unpack(input, release));
    const buffers = [...collectBuffers(output, new Set())];
    return [{ id, output }, buffers.filter((buffer) => !columns.holds(buffer))];
  } catch (error) {
    const message =
      error instanceof InputError ? error.message : `The simulation failed: ${String(error)}`;
    return [{ id, error: message }, []];
  }
}
