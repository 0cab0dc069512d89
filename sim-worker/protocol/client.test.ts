import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { floor, levelWith, object } from "../../tests/support/levels";
import { presetWith, step } from "../../tests/support/rigs";
import { JobWorker, LatestJob } from "./client";
import { serveJob } from "./serve-job";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Workers that run the real jobs, but only when told to. */
function manualWorkers() {
  const ports = [];
  const worker = new JobWorker(() => {
    const port = {
      inbox: [],
      postMessage: (request) => port.inbox.push(structuredClone(request)),
      terminate: vi.fn(),
      async runOne() {
        await serveJob(port.inbox.shift(), (reply, transfer) =>
          port.onmessage({ data: structuredClone(reply, { transfer }) }),
        );
        await Promise.resolve();
      },
    };
    ports.push(port);
    return port;
  });
  return { worker, ports };
}

function tuneRequest(duration) {
  const preset = presetWith({}, step(duration));
  return { preset, scenario: preset.scenarios[0], axis: null };
}

test("of requests made while one runs, only the newest is run", async () => {
  const { worker, ports } = manualWorkers();
  const seen = [];
  const job = new LatestJob(worker, "tune", ({ output }, more) =>
    seen.push([output.trace.t.at(-1), more]),
  );
  for (const duration of [1, 2, 3, 4]) job.request(tuneRequest(duration));
  await ports[0].runOne();
  await ports[0].runOne();
  expect(seen).toEqual([
    [1, true],
    [4, false],
  ]);
  expect(ports[0].inbox).toEqual([]);
});

test("a slow request that is out of date is abandoned once requests pause", async () => {
  const { worker, ports } = manualWorkers();
  const seen = [];
  const job = new LatestJob(worker, "tune", ({ output }) => seen.push(output.trace.t.at(-1)));
  for (const duration of [1, 2, 3, 4]) {
    job.request(tuneRequest(duration));
    vi.advanceTimersByTime(900);
  }
  expect(ports[0].terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(100);
  expect(ports[0].terminate).toHaveBeenCalled();
  await ports[1].runOne();
  expect(seen).toEqual([4]);
});

test("an abandoned job ends its worker at once, and only the next request is answered", async () => {
  const { worker, ports } = manualWorkers();
  const seen = [];
  const job = new LatestJob(worker, "tune", ({ output }) => seen.push(output.trace.t.at(-1)));
  job.request(tuneRequest(1));
  job.request(tuneRequest(2));
  job.abandon();
  expect(ports[0].terminate).toHaveBeenCalled();
  job.request(tuneRequest(3));
  await ports[1].runOne();
  expect(seen).toEqual([3]);
  expect(ports[1].inbox).toEqual([]);
});

test("a withdrawn request holds up no job, before it or behind it", async () => {
  const { worker, ports } = manualWorkers();
  const job = new LatestJob(worker, "tune", vi.fn());
  const before = worker.run("tune", tuneRequest(1));
  job.request(tuneRequest(2));
  job.request(tuneRequest(3));
  const behind = worker.run("tune", tuneRequest(4));
  job.withdraw();
  vi.advanceTimersByTime(1000);
  await ports[0].runOne();
  await ports[1].runOne();
  expect([(await before).trace.t.at(-1), (await behind).trace.t.at(-1)]).toEqual([1, 4]);
  expect(ports[1].inbox).toEqual([]);
});

test("a worker that never starts is replaced", async () => {
  const { worker, ports } = manualWorkers();
  const reply = worker.run("tune", tuneRequest(1));
  vi.advanceTimersToNextTimer();
  await ports[1].runOne();
  expect((await reply).trace.t).toHaveLength(61);
  expect(vi.getTimerCount()).toBe(0);
});

test("a crashed worker is replaced, and its job is run again", async () => {
  const { worker, ports } = manualWorkers();
  const reply = worker.run("tune", tuneRequest(1));
  ports[0].onerror();
  await ports[1].runOne();
  expect((await reply).trace.t).toHaveLength(61);
  expect(ports[0].terminate).toHaveBeenCalled();
});

test("a job that keeps crashing fails alone", async () => {
  const { worker, ports } = manualWorkers();
  const [bad, good] = [worker.run("tune", tuneRequest(1)), worker.run("tune", tuneRequest(2))];
  ports[0].onerror();
  ports[1].onerror();
  await expect(bad).rejects.toThrow(/stopped twice/);
  await ports[2].runOne();
  expect((await good).trace.t).toHaveLength(121);
});

test("bad input comes back with its own message", async () => {
  const { worker, ports } = manualWorkers();
  const reply = worker.run("parse", { bytes: new Uint8Array(), fileName: "a.json" });
  const refused = expect(reply).rejects.toThrow(/^a\.json is empty$/);
  await ports[0].runOne();
  await refused;
});

test("a trace's columns are handed over, not copied", async () => {
  const post = vi.fn();
  await serveJob({ id: 0, name: "tune", input: tuneRequest(1) }, post);
  const [[{ output }, transfer]] = post.mock.calls;
  expect(transfer).toContain(output.trace.position[0].buffer);
  expect(transfer).toContain(output.plot.acceleration.buffer);
});

test("a level's mesh goes to a worker once, however its roles change", async () => {
  const { worker, ports } = manualWorkers();
  const level = levelWith(object("Floor", floor(5)), object("Roof", floor(5, 3)));
  const down = { origin: [0, 9, 0], direction: [0, -1, 0] };
  const roles = [{ name: "Roof", role: "left-out" }];
  const picks = [level, { ...level, roles }].map((each) =>
    worker.run("pick", { level: each, ...down }),
  );
  expect(ports[0].inbox.map(({ input }) => "values" in input.level.file.mesh)).toEqual([
    true,
    false,
  ]);
  await ports[0].runOne();
  await ports[0].runOne();
  expect((await Promise.all(picks)).map(({ name }) => name)).toEqual(["“Roof”", "“Floor”"]);
});

test("a recording goes to a worker once, and to its replacement again", async () => {
  const { worker, ports } = manualWorkers();
  const t = Float64Array.from({ length: 5000 }, (_, at) => at / 1000);
  const preset = presetWith(
    {},
    { duration: 1, target: { kind: "recording", t, x: t, y: t, z: t } },
  );
  const run = () => worker.run("simulate", { preset, scenario: preset.scenarios[0] });
  const [first, second] = [run(), run()];
  const sizes = (port) => port.inbox.map((request) => JSON.stringify(request).length > 20_000);
  expect(sizes(ports[0])).toEqual([true, false]);
  ports[0].onerror();
  expect(sizes(ports[1])).toEqual([true, false]);
  await ports[1].runOne();
  await ports[1].runOne();
  for (const { trace } of await Promise.all([first, second]))
    expect(trace.target[0].at(-1)).toBe(1);
});
