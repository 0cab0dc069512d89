import { expect, needsChromium, test } from "./workbench";

needsChromium();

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
