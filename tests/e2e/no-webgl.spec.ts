import { chromium } from "../support/programs";
import { expect, needsChromium, testIn3d as test } from "./workbench";

needsChromium();

// The browser itself refuses, as it does on a machine with a bad driver.
test.use({ launchOptions: { executablePath: chromium, args: ["--disable-3d-apis"] } });

test("without WebGL the view says so, and everything else works", async ({ app, page }) => {
  await expect(page.getByText("The 3D view needs WebGL 2")).toBeVisible();
  await app.button("Followed point").click();
  const before = await app.picture("position");
  await app.type("Stiffness", 16);
  await expect(app.figure("settle")).toHaveText("1.48 s");
  expect(await app.picture("position")).not.toBe(before);
});
