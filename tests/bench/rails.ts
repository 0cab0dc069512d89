import { CurveInterpolator } from "curve-interpolator";
import { CatmullRomCurve3, Vector3 } from "three";
import { ArcTable } from "../../sim-worker/kernel/rail/arc-table";
import { Curve } from "../../sim-worker/kernel/rail/curve";
import { Vec3 } from "../../sim-worker/kernel/vec3";
import { railOf, unevenPoints } from "../support/rails";
import { withWorkbench } from "./browser";
import { mustAgree, percentile, report, tenTimes, timeTasks } from "./measure";

const STEPS = 10_000;
const points = unevenPoints(64, 1);
const tableOf = (rail) => new ArcTable(new Curve(rail), rail.accuracy);

/** The worst relative error among equal steps, each measured by extrapolating from 8 and 16 chords. */
function speedError(pointAt) {
  const lengths = Array.from({ length: STEPS }, (_, step) => {
    const places = Array.from({ length: 17 }, (_, part) =>
      pointAt(Math.min(1, (step + part / 16) / STEPS)),
    );
    const chords = (ends) =>
      ends
        .slice(1)
        .reduce((sum, end, at) => sum + Math.hypot(...end.map((x, axis) => x - ends[at][axis])), 0);
    return (4 * chords(places) - chords(places.filter((_, part) => part % 2 === 0))) / 3;
  });
  const mean = lengths.reduce((a, b) => a + b) / STEPS;
  const worst = Math.max(...lengths.map((length) => Math.abs(length / mean - 1)));
  return `speed off by ${Number((100 * worst).toPrecision(2))}%`;
}

export function queries(when = "") {
  const table = tableOf(railOf({}, points));
  const three = new CatmullRomCurve3(
    points.map((point) => new Vector3(...point)),
    false,
    "centripetal",
  );
  const interpolator = new CurveInterpolator(points, { alpha: 0.5, tension: 0 });
  mustAgree("curve-interpolator", table.length, interpolator.length, 0.5);
  const [ourOut, threeOut, arrayOut] = [new Vec3(), new Vector3(), [0, 0, 0]];

  // Each has a loop of its own, so that no call site is shared between them.
  const time = timeTasks({
    ours() {
      for (let step = 0; step < STEPS; step++) table.pointAt(ourOut, (step / STEPS) * table.length);
    },
    three() {
      for (let step = 0; step < STEPS; step++) three.getPointAt(step / STEPS, threeOut);
    },
    interpolator() {
      for (let step = 0; step < STEPS; step++) interpolator.getPointAt(step / STEPS, arrayOut);
    },
  });
  const errors = {
    ours: speedError((share) => table.pointAt(ourOut, share * table.length).toTriple()),
    three: speedError((share) => three.getPointAt(share, threeOut).toArray()),
    interpolator: speedError((share) => [...interpolator.getPointAt(share, arrayOut)]),
  };
  const each = (name) => `${((time[name] * 1e6) / STEPS).toFixed(0)} ns, ${errors[name]}`;
  report(
    `three.js getPointAt ÷ point at distance${when}`,
    time.three / time.ours,
    { atLeast: 15 },
    `${each("three")}; ours ${each("ours")}`,
  );
  report(
    `curve-interpolator ÷ point at distance${when}`,
    time.interpolator / time.ours,
    { atLeast: 5 },
    each("interpolator"),
  );
}

function builds() {
  const [small, thousand, tenThousand] = [
    points,
    unevenPoints(1000, 1),
    unevenPoints(10_000, 1),
  ].map((list) => railOf({}, list));
  const time = timeTasks({
    ours: () => tableOf(small),
    interpolator() {
      // It builds each segment's table on first use, so every segment is visited.
      const curve = new CurveInterpolator(points, { alpha: 0.5, tension: 0 });
      for (let step = 0; step <= 200; step++) curve.getPointAt(step / 200);
    },
    thousand: tenTimes(() => tableOf(thousand)),
    tenThousand: () => tableOf(tenThousand),
  });
  time.thousand /= 10;
  const both = (a, b) => `${time[a].toFixed(2)} ms against ${time[b].toFixed(2)} ms`;
  report(
    "Table build ÷ curve-interpolator's",
    time.ours / time.interpolator,
    { atMost: 1 },
    both("ours", "interpolator"),
  );
  report(
    "Table build, 10,000 ÷ 1,000 points",
    time.tenThousand / time.thousand,
    { atMost: 12 },
    both("tenThousand", "thousand"),
  );
}

/** In the page: milliseconds from each nudge of a point until the editor has been drawn again. */
async function nudgePoint() {
  const canvas = document.querySelector("canvas[tabindex]");
  const times = [];
  for (let move = 0; move < 60; move++) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const start = performance.now();
    canvas.dispatchEvent(
      new KeyboardEvent("keydown", { key: move % 2 ? "ArrowLeft" : "ArrowRight", bubbles: true }),
    );
    await Promise.resolve();
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times;
}

async function dragging(count) {
  const rail = { points: unevenPoints(count, 1).map((position) => ({ position })) };
  const nudge = async (page) => {
    await page.getByRole("tab", { name: "Rails" }).click();
    await page.getByTestId("rail-length").waitFor();
    return percentile(await page.evaluate(nudgePoint), 0.5);
  };
  return withWorkbench({ rail }, nudge, { webgl: false });
}

export async function rails() {
  queries();
  builds();
  const [small, large] = [await dragging(1000), await dragging(10_000)];
  if (small === undefined) return;
  report(
    "Moving a point, 10,000 ÷ 1,000 points",
    large / small,
    { atMost: 12 },
    `medians: ${large.toFixed(0)} ms against ${small.toFixed(0)} ms`,
  );
}
