import { linkSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { camfeel, scratchFolder } from "./support/camfeel";

const folder = scratchFolder();
afterAll(folder.remove);

test("report writes its file even if a goal is missed, and never over the preset", () => {
  const file = folder.write("slow.json", { name: "Slow", goals: { settleTime: 0.1 } });
  const [out, alias] = ["report.html", "alias.html"].map((name) => join(folder.path, name));
  const missed = camfeel("report", file, "--out", out, "--json");
  expect([missed.status, JSON.parse(missed.stdout)]).toMatchObject([
    1,
    { out, passed: false, findings: [{ id: "goal-missed", severity: "error" }] },
  ]);
  expect(readFileSync(out, "utf8")).toMatch(/^<!doctype html>.*Goal 0\.10 s missed.*<\/html>\n$/s);

  const before = readFileSync(file, "utf8");
  linkSync(file, alias);
  const refused = camfeel("report", file, "--out", alias);
  expect([refused.status, refused.stdout, readFileSync(alias, "utf8")]).toEqual([2, "", before]);
  expect(refused.stderr).toContain("is this command's input");
});
