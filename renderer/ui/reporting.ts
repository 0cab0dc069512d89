import { notices } from "./notices.svelte";

/** Runs a file action. A failure becomes a notice, and the open document stays as it was. */
export async function reporting(failure: string, action: () => Promise<unknown>): Promise<boolean> {
  notices.withdraw(failure);
  try {
    return (await action()) !== false;
  } catch (error) {
    notices.error(failure, error instanceof Error ? error.message : String(error));
    return false;
  }
}
