import { chromium as playwright } from "@playwright/test";
import { scratchFolder, startServer } from "../support/camfeel";
import { chromium } from "../support/programs";

/** Opens the built app on `preset`, paused, and hands `use` the page and its browser. */
export async function withWorkbench(preset, use, { webgl = true } = {}) {
  if (!chromium) return console.log("skipped: Chromium is not installed");
  const folder = scratchFolder();
  const server = await startServer(folder.write("bench.json", preset));
  const browser = await playwright.launch({
    executablePath: chromium,
    args: webgl ? [] : ["--disable-3d-apis"],
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      reducedMotion: "reduce",
    });
    await page.goto(server.url);
    await page.waitForFunction(() => document.title.startsWith("bench.json"));
    return await use(page, browser);
  } finally {
    await browser.close();
    server.stop();
    folder.remove();
  }
}
