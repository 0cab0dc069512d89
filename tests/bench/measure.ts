import { Bench } from "tinybench";

const ROUNDS = 15;

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

/** Milliseconds for each task: its median in its quietest round. Noise only ever adds time. */
export function timeTasks(tasks, { time = 80, iterations = 3 } = {}) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const bench = new Bench({
      time,
      iterations,
      warmupTime: time / 3,
      warmupIterations: 1,
      throws: true,
    });
    for (const [name, task] of Object.entries(tasks)) bench.add(name, task);
    return bench.runSync().map((task) => task.result.latency.p50);
  });
  return Object.fromEntries(
    Object.keys(tasks).map((name, index) => [
      name,
      Math.min(...rounds.map((round) => round[index])),
    ]),
  );
}

/** The smaller side of a scaling ratio. A short sample would find a quieter moment than a long one. */
export function tenTimes(task) {
  return () => {
    for (let count = 0; count < 10; count++) task();
  };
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
  const held = [await make()];
  const withIt = await inUse();
  held.pop();
  return withIt - (await inUse());
}
