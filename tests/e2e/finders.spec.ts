import { readFileSync } from "node:fs";
import { expectNothingSerious } from "./axe";
import { expect, needsChromium, test } from "./workbench";

needsChromium();

test("goals are set, auto-tuned to a pass, and undone in one step", async ({ app, page }) => {
  await app.button("Auto-tune…").click();
  await app.type("Settle within", 0.3);
  await app.button("Cancel").click();
  await expect(app.button("Undo")).toBeDisabled();
  await app.button("Auto-tune…").click();
  const result = page.getByRole("region", { name: "Result", exact: true });
  await app.type("Settle within", 0.5);
  await app.type("Peak speed at most", 10);
  await expect(result).toContainText("conflict: settling time of 0.50 s and peak speed of 10 m/s");
  await expect(app.button("Apply the nearest")).toBeEnabled();
  await expectNothingSerious(page, "[role=dialog]");
  await app.type("Peak speed at most", 30);
  await expect(result).toContainText("Every goal can be met.");
  await expect(result.getByRole("listitem")).toHaveCount(4);
  await app.button("Apply").click();

  const feel = page.getByRole("region", { name: "Feel", exact: true });
  await expect(feel.getByLabel("Met")).toHaveCount(3);
  await app.allClear();
  await page.keyboard.press("Control+z");
  await expect(app.field("Stiffness")).toHaveValue("64");
  await expect(app.field("Damping")).toHaveValue("1");
  await expect(feel).toContainText("Goal 0.80 s");
});

test("the feel map previews and applies a setting, by pointer and by keyboard", async ({
  app,
  page,
}) => {
  await app.choose("Scenario", "step");
  await app.button("Feel map").click();
  const map = page.getByRole("region", { name: "Feel map" });
  const plot = app.button(/^Damping by stiffness/);
  await expect(plot).toBeVisible();
  await expect(map).toHaveAttribute("aria-busy", "false");
  await expect(map).toContainText("Meets the goals");
  await expectNothingSerious(page, "[aria-label='Feel map']");

  const { width, height } = await plot.boundingBox();
  const position = { x: 0.75 * width, y: 0.4 * height };
  await plot.hover({ position });
  await expect(page.getByText("Preview", { exact: true })).toBeVisible();
  const reading = await page.getByTestId("map-reading").textContent();
  const [, damping, stiffness, settles] = /Damping (.*), stiffness (.*): (.*)/.exec(reading);
  await plot.click({ position });
  await expect(app.field("Damping")).toHaveValue(damping);
  await expect(app.field("Stiffness")).toHaveValue(stiffness);
  await expect(app.figure("settle")).toHaveText(settles);

  await plot.press("Shift+ArrowLeft");
  await plot.press("Enter");
  await expect(app.field("Stiffness")).not.toHaveValue(stiffness);
  await expect(app.field("Damping")).toHaveValue(damping);
});

test("a recorded lerp is matched, and its rate carried over", async ({ app, page, folder }) => {
  const rows = ["t,player_x,player_y,player_z,camera_x,camera_y,camera_z"];
  for (let frame = 0, camera = 0; frame < 400; frame++) {
    const player = 3 * Math.sin(frame / 25) + Math.floor(frame / 90) / 2;
    camera += (player - camera) * 0.1;
    rows.push([frame / 60, player, 0, 0, camera, 2, 6].join());
  }
  await app.button("Match a recording…").click();
  const chooser = page.waitForEvent("filechooser");
  await app.button("Choose a log…").click();
  await (await chooser).setFiles(folder.write("run.csv", rows.join("\n")));
  // −60 ln 0.9
  await expect(page.getByRole("row").filter({ has: page.locator(":checked") })).toContainText(
    "decay rate 6.32",
  );
  await expectNothingSerious(page, "[role=dialog]");
  await app.button("Apply").click();
  expect(JSON.parse((await app.save()).text).follow).toMatchObject({
    law: "exponential",
    rate: expect.closeTo(6.3216, 3),
  });
});

test("a dropped log is matched, and Apply does just what the dialog said", async ({
  app,
  page,
}) => {
  await app.type("Velocity limit", 30);
  await app.button("Match a recording…").click();
  await app.dropFile("run.csv", readFileSync("tests/cases/match-spring-50hz.csv", "utf8"));
  const changes = page.getByRole("region", { name: "What Apply does" });
  await expect(changes).toContainText(/60 Hz tick → a 50 Hz tick.*→ 0, 2, 5 m/s, {
    timeout: 30_000,
  });
  await expect(changes.getByRole("checkbox", { name: "Hold height" })).toBeChecked();
  await changes.getByRole("checkbox", { name: "Velocity limit (30 m/s)" }).uncheck();
  await app.button("Apply").click();
  const { timestep, follow, framing } = JSON.parse((await app.save()).text);
  expect([timestep.hz, follow.maxSpeed, framing.offset]).toEqual([50, 30, [0, 2, 5]]);
  expect(framing).not.toHaveProperty("holdHeight");

  await app.dropFile("run.csv", "t,x,y,z\n0,0,0,0\n1,1,0,0\n");
  await expect(page.getByTestId("import-summary")).toBeVisible();
});
