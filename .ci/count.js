// Adds the test runners' results to the counts of checks given as arguments.
import { existsSync, readFileSync } from "node:fs";

const report = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});
const [unit, installs] = ["unit", "package"].map((name) => report(`test-results/${name}.json`));
const [numPassedTests, numFailedTests] = ["numPassedTests", "numFailedTests"].map(
  (count) => (unit[count] ?? 0) + (installs[count] ?? 0),
);
const { expected = 0, unexpected = 0 } = report("test-results/e2e.json").stats ?? {};
const [checksPassed, checksFailed] = process.argv.slice(2).map(Number);

const failed = checksFailed + numFailedTests + unexpected;
console.log(`${checksPassed + numPassedTests + expected} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
