// Adds the two test runners' results to the counts of checks given as arguments.
import { existsSync, readFileSync } from "node:fs";

const report = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});
const { numPassedTests = 0, numFailedTests = 0 } = report("test-results/unit.json");
const { expected = 0, unexpected = 0 } = report("test-results/e2e.json").stats ?? {};
const [checksPassed, checksFailed] = process.argv.slice(2).map(Number);

const failed = checksFailed + numFailedTests + unexpected;
console.log(`${checksPassed + numPassedTests + expected} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
