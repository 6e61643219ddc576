// Measures whether mending the five faults gives more right answers. It prints the figures, and passes whatever they are.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { signFlipTest } from "../../client/src/runtime/tests/statistics.ts";
import { workFolder } from "./support.ts";

const REPEATS = process.env.ROLECHAIN_LIVE_REPEATS ?? "3";
const CHAINS = 10;
/** Student's t for 95% and the nine degrees of freedom that ten chains give. */
const T_95 = 2.262;

const { cwd, withModel } = workFolder("premise", "premise");
const comparisons = [];
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share: number) => Math.round(share * 100);

test.each(readdirSync(join(cwd, "faulty")))("%s", async (file) => {
  // With all runs at once, a local server reads a role's prompt once for all its repeats.
  const flags = ["--repeat", REPEATS, "--concurrency", "32"];
  const report = await withModel(["test", `fixed/${file}`, "--against", `faulty/${file}`, ...flags]);
  writeFileSync(join(cwd, `${file}.json`), JSON.stringify(report, null, 2));
  const [{ against }] = report.suites;
  comparisons.push(against);
  expect(against.notCompared).toEqual([]);
  expect([against.before.runs, against.after.runs]).toEqual(Array(2).fill(report.cases.length * Number(REPEATS)));
});

// A chain counts once, since its cases and repeats share their wording.
test("the difference over all chains", () => {
  expect(comparisons).toHaveLength(CHAINS);
  for (const [version, name] of Object.entries({ before: "Faulty", after: "Fixed" })) {
    const total = (figure) => comparisons.reduce((sum, each) => sum + figure(each[version]), 0);
    const [passes, runs] = [total(({ passes }) => passes), total(({ runs }) => runs)];
    const tokens = Math.round(total(({ usage }) => usage.input + usage.output) / runs);
    console.log(`${name}: ${passes} of ${runs} right (${percent(passes / runs)}%), ${tokens} tokens a run`);
  }
  const changes = comparisons.map(({ before, after }) => after.passRate - before.passRate);
  const gain = mean(changes);
  const margin = T_95 * Math.sqrt(mean(changes.map((change) => (change - gain) ** 2)) / (CHAINS - 1));
  const interval = `${percent(gain - margin)} to ${percent(gain + margin)}`;
  console.log(`Gain: ${percent(gain)} points (95%: ${interval}), p = ${signFlipTest(changes).toFixed(2)}`);
});
