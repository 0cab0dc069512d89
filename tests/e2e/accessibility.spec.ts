import AxeBuilder from "@axe-core/playwright";
import { expect, needsChromium, test } from "./workbench";

needsChromium();

for (const colorScheme of ["dark", "light"]) {
  test(`axe finds nothing serious in any workspace in the ${colorScheme} theme`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await app.type("Damping", 0.3);
    await expect(app.finding("goal-missed").first()).toBeVisible();
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      if ((await tab.textContent()) === "Rails") {
        await app.button("Broken handles").click();
        await expect(app.finding("rail-direction-jump")).toBeVisible();
      }
      if ((await tab.textContent()) === "Solvers") {
        await app.button("Error map").click();
        await expect(app.button(/^Error of/)).toBeVisible();
      }
      const folded = page
        .getByRole("region", { name: "Controls" })
        .getByRole("heading")
        .getByRole("button", { expanded: false });
      while ((await folded.count()) > 0) await folded.first().click();
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
        [],
      );
    }
  });
}
