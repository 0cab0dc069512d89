import { expect, needsChromium, testIn3d } from "./workbench";

needsChromium();

/** The share of the game's frame that is the character's orange, and that is a guide's green. */
async function inksIn(page) {
  const png = await page.getByTestId("frame").screenshot();
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const inks = { skin: 0, guide: 0 };
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] > data[at + 2] + 70) inks.skin += 4 / data.length;
        if (data[at + 1] > data[at] + 70 && data[at + 1] > data[at + 2])
          inks.guide += 4 / data.length;
      }
      return inks;
    },
    [...png],
  );
}

testIn3d(
  "a designer sees a swing, forbids it, and sees each guide and the fade",
  async ({ app, page }) => {
    const ink = (name) => expect.poll(async () => (await inksIn(page))[name]);
    await app.choose("Scenario", "corridor");
    await app.button(/^Unasked turning: \d\d°/).click();
    // The target takes the corner from 5.6 s to 6.2 s.
    await expect(page.getByTestId("time")).toHaveText(/^6\.[0-4]/);
    await app.unfold("Avoid walls");
    await app.type("Swing at most", 0);
    await expect(app.figure("unasked-turn")).toHaveText("0°");

    await app.slider("Playhead").fill("0");
    await app.slider("Least distance").focus();
    await expect(page.getByTestId("guide-caption")).toContainText("green ball");
    await ink("guide").toBeGreaterThan(0.001);
    await ink("skin").toBeGreaterThan(0.005);

    // The camera is 5.65 m away, which is within half of this.
    await app.type("Fade from", 12);
    await ink("skin").toBeLessThan(0.001);
    await app.unfold("Lens");
    await expect(page.getByTestId("guide-caption")).toBeHidden();
    await ink("guide").toBe(0);
  },
);
