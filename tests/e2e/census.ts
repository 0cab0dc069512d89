/** Counts what the app holds and does from outside it: by an init script, and by DevTools' protocol. */
import { expect } from "./workbench";

/** Runs in the page before the app does. */
export function installCensus() {
  const [timers, frames, contexts, charts, workers] = Array.from({ length: 5 }, () => new Set());
  const done = { timers: 0, frames: 0, draws: 0, jobs: 0, replies: 0 };
  const sleep = (
    (wait) => (ms) =>
      new Promise((wake) => wait(wake, ms))
  )(setTimeout.bind(window));
  const nextFrame = (
    (ask) => () =>
      new Promise(ask)
  )(requestAnimationFrame.bind(window));

  function after(holder, name, watch) {
    const real = holder[name];
    holder[name] = function (...args) {
      const result = real.apply(this ?? window, args);
      watch(result, ...args);
      return result;
    };
  }

  for (const [start, stop, pending, kind] of [
    ["setTimeout", "clearTimeout", timers, "timers"],
    ["setInterval", "clearInterval", timers, "timers"],
    ["requestAnimationFrame", "cancelAnimationFrame", frames, "frames"],
  ]) {
    const real = window[start];
    window[start] = (callback, ...rest) => {
      const id = real(
        (...args) => {
          if (start !== "setInterval") pending.delete(id);
          done[kind]++;
          callback(...args);
        },
        ...rest,
      );
      pending.add(id);
      return id;
    };
    after(window, stop, (_, id) => pending.delete(id));
  }

  for (const [{ prototype }, names] of [
    [CanvasRenderingContext2D, ["clearRect", "fillRect", "fill", "stroke", "drawImage"]],
    [WebGL2RenderingContext, ["clear", "drawArrays", "drawElements"]],
  ]) {
    for (const name of names) after(prototype, name, () => done.draws++);
  }
  after(HTMLCanvasElement.prototype, "getContext", (context, kind) => {
    if (kind === "webgl2") contexts.add(context);
  });

  // Each uPlot listens for this until it is destroyed.
  after(window, "addEventListener", (_, type, each) => type === "dppxchange" && charts.add(each));
  after(window, "removeEventListener", (_, __, each) => charts.delete(each));

  window.Worker = class extends Worker {
    jobs = new Set();
    constructor(...args) {
      super(...args);
      workers.add(this);
      this.addEventListener("message", ({ data }) => {
        done.replies++;
        if (!("progress" in data)) this.jobs.delete(data.id);
      });
    }
    postMessage(message) {
      if (message.name) {
        done.jobs++;
        this.jobs.add(message.id);
      }
      super.postMessage(message);
    }
    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };

  const pending = () => ({
    timers: timers.size,
    frames: frames.size,
    jobs: [...workers].reduce((sum, { jobs }) => sum + jobs.size, 0),
    animations: document.getAnimations().filter(({ playState }) => playState === "running").length,
  });

  window.census = {
    done,
    sleep,
    nextFrame,
    pending,
    held() {
      for (const context of contexts) if (context.isContextLost()) contexts.delete(context);
      // One listener is the library's own.
      return { charts: charts.size - 1, contexts: contexts.size, workers: workers.size };
    },
  };
}

/** Resolves once nothing is scheduled or running, which a page that spins never reaches. */
export function atRest(page) {
  const pending = () =>
    page.evaluate(async () => {
      await window.census.nextFrame();
      await window.census.nextFrame();
      return window.census.pending();
    });
  return expect
    .poll(pending, { intervals: [30] })
    .toEqual({ timers: 0, frames: 0, jobs: 0, animations: 0 });
}

/** Bytes of objects and of typed arrays. The second collection takes what finalizers let go. */
async function heap(send) {
  await send("HeapProfiler.collectGarbage");
  await send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await send("Runtime.getHeapUsage");
  return usedSize + backingStorageSize;
}

/** Playwright gives no session on a worker, so its messages go through the page's. */
async function workerHeap(session, targetId) {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
  const send = (method) =>
    new Promise((resolve, reject) => {
      session.on("Target.receivedMessageFromTarget", function onMessage({ message }) {
        const { id, result, error } = JSON.parse(message);
        if (id === undefined) return;
        session.off("Target.receivedMessageFromTarget", onMessage);
        if (error) reject(new Error(error.message));
        else resolve(result);
      });
      const message = JSON.stringify({ id: 1, method });
      session.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
    });
  const bytes = await heap(send);
  await session.send("Target.detachFromTarget", { sessionId });
  return bytes;
}

/** What the page and its workers hold at rest. Heaps are in MB. */
export async function takeCensus(page) {
  await atRest(page);
  const held = await page.evaluate(() => window.census.held());
  // A worker that was ended in mid-job takes a moment to go.
  await expect.poll(() => page.workers().length).toBe(held.workers);
  const session = await page.context().newCDPSession(page);
  const pageHeap = await heap((method) => session.send(method));
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  const { targetInfos } = await session.send("Target.getTargets", { filter: [{ type: "worker" }] });
  expect(targetInfos).toHaveLength(held.workers);
  let workerHeaps = 0;
  for (const { targetId } of targetInfos) workerHeaps += await workerHeap(session, targetId);
  await session.detach();
  return { ...held, nodes, listeners, pageHeap: pageHeap / 1e6, workerHeaps: workerHeaps / 1e6 };
}
