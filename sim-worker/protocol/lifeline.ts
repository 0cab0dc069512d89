/**
 * A worker that is killed sends no event, and a busy one answers no ping. So each holds a Web Lock
 * for life, and the page waits in line for it.
 */

/** A worker's first message. It names the lock, or is `null` where the browser refuses locks. */
export interface Greeting {
  lifeline: string | null;
}

/** The worker's side. Resolves once the lock is held. */
export async function holdLifeline(): Promise<Greeting> {
  try {
    const lifeline = `camfeel-worker-${crypto.randomUUID()}`;
    await new Promise((held, refused) => {
      navigator.locks.request(lifeline, () => new Promise(() => held(null))).catch(refused);
    });
    return { lifeline };
  } catch {
    return { lifeline: null };
  }
}

/** The page's side. */
export function whenDead({ lifeline }: Greeting, onDeath: () => void): void {
  if (lifeline !== null) void navigator.locks.request(lifeline, onDeath);
}
