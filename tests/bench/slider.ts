import { percentile, report } from "./measure";

const MOVES = 40;
const ROUNDS = 4;
const FRAME = 1000 / 60;

/**
 * In the app: milliseconds from each slider event until every chart has been drawn again and its
 * pixels exist.
 */
async function moveSlider({ name, moves }) {
  const slider = document.querySelector(`input[type=range][aria-label^="${name}"]`);
  const charts = () => [...document.querySelectorAll("[data-lane] canvas")];
  const { clearRect } = CanvasRenderingContext2D.prototype;
  let onDraw = () => {};
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    onDraw(this.canvas);
    return clearRect.apply(this, args);
  };
  const times = [];
  for (let move = 0; move < moves; move++) {
    await new Promise((resolve) => setTimeout(resolve, 70));
    const waiting = new Set(charts());
    const drawn = new Promise((resolve) => {
      onDraw = (canvas) => waiting.delete(canvas) && waiting.size === 0 && resolve();
    });
    const start = performance.now();
    slider.value = 400 + ((move * 73) % 300);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await drawn;
    await Promise.resolve();
    for (const chart of charts()) chart.getContext("2d").getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  CanvasRenderingContext2D.prototype.clearRect = clearRect;
  return times;
}

/** On an empty page: the same, for plain uPlot charts of the same sizes and data. */
async function redrawBare({ lanes, moves }) {
  window.plots ??= lanes.map(({ width, height, series }) => {
    const lines = series.map(() => ({
      stroke: "blue",
      width: 1.5,
      paths: window.uPlot.paths.linear(),
      facets: [
        { scale: "x", auto: true },
        { scale: "y", auto: true },
      ],
    }));
    const data = [
      null,
      ...series.map((columns) => columns.map((column) => Float64Array.from(column))),
    ];
    const options = {
      mode: 2,
      width,
      height,
      scales: { x: { time: false } },
      legend: { show: false },
      cursor: { show: false },
    };
    const axes = [{ size: 0 }, { size: 48 }];
    return {
      data,
      plot: new window.uPlot(
        { ...options, axes, padding: [5, 16, 5, 0], series: [{}, ...lines] },
        data,
        document.body,
      ),
    };
  });
  const times = [];
  for (let move = 0; move < moves; move++) {
    await new Promise((resolve) => setTimeout(resolve, 70));
    const start = performance.now();
    for (const { plot, data } of window.plots) plot.setData(data);
    await Promise.resolve();
    for (const { plot } of window.plots) plot.ctx.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times;
}

/** `lanes` holds, for each chart on the page, its series as [times, values]. */
export async function sliderResponse(label, { page, browser, name, lanes }) {
  const charts = page.locator("[data-lane] canvas");
  await page.getByRole("slider", { name }).first().focus();
  await charts.nth(lanes.length - 1).waitFor();
  await page.waitForTimeout(1500);
  const sizes = await charts.evaluateAll((all) =>
    all.map(({ width, height }) => ({ width, height })),
  );
  const sized = lanes.map((series, index) => ({
    ...sizes[index],
    series: series.map((columns) => columns.map((column) => Array.from(column))),
  }));
  const bare = await browser.newPage();
  await bare.addScriptTag({ path: "node_modules/uplot/dist/uPlot.iife.min.js" });

  const [ours, baseline] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    const times = await page.evaluate(moveSlider, { name, moves: MOVES });
    const bareTimes = await bare.evaluate(redrawBare, { lanes: sized, moves: MOVES });
    if (round === 0) continue;
    ours.push(...times);
    baseline.push(...bareTimes);
  }
  await bare.close();
  const [slow, bareSlow] = [ours, baseline].map((times) => percentile(times, 0.95));
  const detail = `95th percentiles: ${slow.toFixed(1)} ms, and ${bareSlow.toFixed(1)} ms for uPlot alone`;
  report(
    `${label} ÷ (2 × bare redraw + one frame)`,
    slow / (2 * bareSlow + FRAME),
    { atMost: 1 },
    detail,
  );
}

/** In the page: how long the UI thread is blocked at a time, while the slider keeps moving. */
async function blockedSpans(name) {
  const slider = document.querySelector(`input[type=range][aria-label^="${name}"]`);
  const spans = [];
  const observer = new PerformanceObserver((list) =>
    spans.push(...list.getEntries().map((task) => task.duration)),
  );
  observer.observe({ type: "longtask" });
  for (let move = 0; move < 200; move++) {
    slider.value = 400 + ((move * 37) % 300);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve, 16));
  }
  observer.disconnect();
  return spans;
}

/** A response within 100 ms feels immediate. Browsers report only tasks of over 50 ms. */
export async function longestTaskWhileDragging(label, page, name) {
  await page.waitForTimeout(2500);
  const spans = await page.evaluate(blockedSpans, name);
  const longest = Math.max(50, ...spans);
  const detail = `${spans.length} tasks over 50 ms in 200 moves`;
  report(`${label}: longest UI task ÷ 100 ms`, longest / 100, { atMost: 1 }, detail);
}
