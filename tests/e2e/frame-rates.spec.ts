import { expect, needsChromium, test } from "./workbench";

needsChromium();

test("a lerp of 0.1 is shown to depend on the frame rate, and one click cures it", async ({
  app,
  page,
}) => {
  await app.button("What does my game do now?").click();
  await page.getByRole("radio", { name: "Lerp(position, target, t)" }).check();
  await app.type("t", 0.1);
  await page.getByRole("dialog").getByRole("button", { name: "Show me" }).click();

  // At 6 m/s, a lerp of 0.1 trails by 9 frames' travel.
  await expect(app.figure("rate-lag-0")).toHaveText("1.8 m");
  await expect(app.figure("rate-lag")).toHaveText("37.5 cm");
  await expect(app.figure("spread")).toHaveText("142 cm");
  await expect(app.finding("frame-rate-dependent")).toContainText("Integration error");

  await app.fix("frame-rate-dependent");
  await expect(page.getByRole("status")).toContainText(
    /Keeps the lag \(1\.5 m at 10 m\/s\).*differ by at most/,
  );
  await expect(app.figure("spread")).toHaveText("0 cm");
  for (const id of ["rate-lag-0", "rate-lag-1", "rate-lag"])
    await expect(app.figure(id)).toHaveText("90 cm");
  await app.allClear();
});

test("a 50 Hz target shakes at 144 fps, and stops once it is interpolated", async ({ app }) => {
  const jitter = async () => parseFloat(await app.figure("rate-jitter").textContent());
  await app.goTo("Frame rates");
  await app.allClear();
  await app.toggle("Target moves on physics ticks");
  await expect(app.finding("target-clock-mismatch")).toContainText("Rigidbody");
  await expect.poll(jitter).toBeGreaterThan(10);
  await app.fix("target-clock-mismatch");
  await app.allClear();
  await expect.poll(jitter).toBeLessThan(0.2);
});

test("rates and pacing can be changed, and the findings follow", async ({ app, page }) => {
  await app.goTo("Frame rates");
  await app.type("Frame rate 3", 90);
  await app.button("Add a frame rate").click();
  await expect(page.getByRole("columnheader")).toHaveText([
    "30 fps",
    "60 fps",
    "90 fps",
    "144 fps",
  ]);
  await app.unfold("Pacing");
  await app.type("Hitch length", 0.6);
  await app.fix("time-lost-to-clamp");
  await app.allClear();
  await app.toggle("Render interpolation");
  await expect(app.finding("missing-interpolation")).toBeVisible();
});
