import type { Opened } from "../../host/host";

export interface DropTarget {
  /** Shown while a file is held over the window. */
  prompt: string;
  take: (read: () => Promise<Opened[]>) => unknown;
}

/** A dialog that wants dropped files for itself is here while it is open. */
export const drops: { claimedBy: DropTarget | null } = { claimedBy: null };
