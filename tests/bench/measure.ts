import { Bench } from "tinybench";

const ROUNDS = 7;

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

/** Median milliseconds for each task. Tasks take turns, so a noisy spell falls on all of them. */
export function timeTasks(tasks, { time = 120, iterations = 5 } = {}) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const bench = new Bench({
      time,
      iterations,
      warmupTime: time / 3,
      warmupIterations: 2,
      throws: true,
    });
    for (const [name, task] of Object.entries(tasks)) bench.add(name, task);
    return bench.runSync().map((task) => task.result.latency.p50);
  });
  return Object.fromEntries(
    Object.keys(tasks).map((name, index) => [
      name,
      percentile(
        rounds.map((round) => round[index]),
        0.5,
      ),
    ]),
  );
}

export function report(label, ratio, { atMost = Infinity, atLeast = 0 }, detail) {
  const met = ratio <= atMost && ratio >= atLeast;
  const target = atLeast > 0 ? `at least ${atLeast}×` : `at most ${atMost}×`;
  console.log(`${met ? "met   " : "MISSED"} ${label}: ${ratio.toFixed(2)}× (${target}; ${detail})`);
  if (!met) process.exitCode = 1;
}

export function mustAgree(label, ours, theirs, tolerance) {
  if (Math.abs(ours - theirs) <= tolerance) return;
  throw new Error(`${label} did not do the same work: ${ours} against ${theirs}`);
}

/** Bytes, on the heap and in array buffers, that the result of `make` keeps alive. */
export async function bytesHeldBy(make) {
  const inUse = async () => {
    // Array buffers are freed a moment after the collection that finds them.
    for (let pass = 0; pass < 3; pass++) {
      globalThis.gc();
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const held = [make()];
  const withIt = await inUse();
  held.pop();
  return withIt - (await inUse());
}
