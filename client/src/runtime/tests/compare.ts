// Two versions of a chain on the same cases.
import type { Plan } from "#compiler";
import { type Spending, totalSpending } from "../engine/state.ts";
import type { Case } from "./cases.ts";
import { type FieldReport, fieldReports, tallyOf } from "./report.ts";
import { fisherTest, holmAdjusted, SIGNIFICANCE, signFlipTest, type Tally } from "./statistics.ts";
import { fitsAll, type Trial } from "./trial.ts";

export interface CaseChange {
  name: string;
  change: "better" | "worse" | "same";
  before: Tally;
  after: Tally;
  /** For this case alone, corrected for the number of cases. */
  p: number;
  couldBeChance: boolean;
  /** Where the other version first went wrong. */
  roleBefore?: string;
}

export interface VersionReport extends Tally {
  /** The mean of the cases' pass rates. */
  passRate: number;
  usage: Spending;
  fields: FieldReport[];
}

export interface Comparison {
  /** The revision or the file, as it was given. */
  name: string;
  before: VersionReport;
  after: VersionReport;
  better: number;
  worse: number;
  p: number;
  couldBeChance: boolean;
  cases: CaseChange[];
  /** The cases that one version has no run of. They are in none of the figures. */
  notCompared: { name: string; reason: string }[];
  /** The fields and roles that the other version lacks. Neither version is held to them here. */
  notShared: string[];
}

export interface Pair {
  tested: Case;
  before: Trial[];
  after: Trial[];
}

export function compare(name: string, plans: Plan[], all: Pair[]): Comparison {
  const isJudged = (trials: Trial[]): boolean => trials.some(({ error }) => !error);
  const pairs = all.filter(({ before, after }) => isJudged(before) && isJudged(after));
  const changes = pairs.map(({ before, after }) => rateOf(after) - rateOf(before));
  const ps = holmAdjusted(pairs.map(({ before, after }) => fisherTest(sharedTally(before), sharedTally(after))));
  const cases = pairs.map(({ tested, before, after }, index): CaseChange => {
    const [change = 0, p = 1] = [changes[index], ps[index]];
    return {
      name: tested.name,
      change: change > 0 ? "better" : change < 0 ? "worse" : "same",
      before: sharedTally(before),
      after: sharedTally(after),
      p,
      couldBeChance: p >= SIGNIFICANCE,
      roleBefore: before.find(({ error, passesShared }) => !error && !passesShared)?.misses[0]?.role,
    };
  });
  const p = signFlipTest(changes);
  const unshared = all.flatMap(({ tested }) => tested.expect.filter((it) => !fitsAll(plans, it)));
  return {
    name,
    before: versionReport(pairs.map(({ before }) => before)),
    after: versionReport(pairs.map(({ after }) => after)),
    better: changes.filter((change) => change > 0).length,
    worse: changes.filter((change) => change < 0).length,
    p,
    couldBeChance: p >= SIGNIFICANCE,
    cases,
    notCompared: all.flatMap(({ tested, before, after }) => {
      const unjudged = [after, before].find((trials) => !isJudged(trials));
      return unjudged ? { name: tested.name, reason: unjudged[0]?.error?.message ?? "" } : [];
    }),
    notShared: [...new Set(unshared.map(({ label }) => label))],
  };
}

function sharedTally(trials: Trial[]): Tally {
  return tallyOf(trials, ({ passesShared }) => passesShared);
}

function rateOf(trials: Trial[]): number {
  const { passes, runs } = sharedTally(trials);
  return passes / runs;
}

function versionReport(cases: Trial[][]): VersionReport {
  const judged = cases.flat().filter(({ error }) => !error);
  return {
    ...sharedTally(judged),
    passRate: cases.reduce((sum, trials) => sum + rateOf(trials), 0) / Math.max(1, cases.length),
    usage: totalSpending(judged.map(({ spending }) => spending)),
    fields: fieldReports(judged),
  };
}
