import { room } from "../support/scenes";
import { expect, needsChromium, test } from "./workbench";

needsChromium();

test("a compressed level is decoded in the worker, undone, recovered and saved", async ({
  app,
  page,
  folder,
}) => {
  const savedLevel = async () => JSON.parse((await app.save()).text).level;
  for (const compression of ["meshopt", "draco"]) {
    await app.openFile(
      folder.write(`${compression}.glb`, Buffer.from(await room().glb(compression))),
    );
    await expect(page.getByTestId("import-summary")).toContainText("14 triangles");
    await app.button("Use as the level").click();
  }
  await page.keyboard.press("Control+z");
  const level = await savedLevel();
  expect(level.file.name).toBe("meshopt.glb");

  await app.openFile(folder.write("cut.glb", Buffer.from(await room().glb()).subarray(0, -9)));
  await expect(page.getByText("cut.glb is cut off.")).toBeVisible();
  await app.button("Cancel").click();
  await app.type("Stiffness", 99);
  await page.reload();
  await expect(app.field("Stiffness")).toHaveValue("99");
  expect(await savedLevel()).toEqual(level);
});
