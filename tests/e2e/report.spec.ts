import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { camfeel } from "../support/camfeel";
import { expect, needsChromium, test } from "./workbench";

needsChromium();

test("an exported report is the command's, asks for nothing, and passes axe", async ({
  app,
  page,
  folder,
}) => {
  const name = "</style><script>$&";
  const file = folder.write("a.json", { name, follow: { dampingRatio: 0.4 } });
  await app.openFile(file);
  await expect(app.field("Preset name")).toHaveValue(name);
  const download = await app.download(() => app.menu("Export", "Report as HTML"));
  expect(download.name).toBe("style-script.report.html");
  await expect(page.getByText("Making the report…")).toBeHidden();
  const out = join(folder.path, "command.html");
  expect(camfeel("report", file, "--out", out).status).toBe(0);
  expect(download.text).toBe(readFileSync(out, "utf8"));

  const url = pathToFileURL(folder.write(download.name, download.bytes)).href;
  await page.goto("about:blank");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(url);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  // The policy lets the stylesheet through, and the theme follows the reader, but not on paper.
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  expect(requests).toEqual([url]);
});
