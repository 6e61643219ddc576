// What the trials of a case add up to. These shapes are the command's JSON, so their keys are only ever added to.
import { groupBy } from "#language";
import { type Spending, totalSpending } from "../engine/state.ts";
import type { Case } from "./cases.ts";
import type { Miss } from "./judge.ts";
import { intervalOf, type Tally } from "./statistics.ts";
import type { Evidence, Trial } from "./trial.ts";

/** `runs` counts only those that could be judged. */
export interface CaseReport extends Tally, Partial<Evidence> {
  name: string;
  status: "passed" | "failed";
  /** The first role that went wrong. The misses and the evidence are of the first run that failed. */
  role?: string;
  line: number;
  misses: Miss[];
  /** Why some run could not be judged, which fails the case. */
  error?: Trial["error"];
  interval: [number, number];
  /** How many runs first went wrong at each role. */
  blamed: Record<string, number>;
  usage: Spending;
}

/** In how many runs a role stated a field, and in how many of those the answer had its value. */
export interface FieldReport {
  role: string;
  field: string;
  stated: number;
  survived: number;
}

export function caseReport({ name, line, passRate }: Case, trials: Trial[]): CaseReport {
  const error = trials.find((trial) => trial.error)?.error;
  const failed = trials.filter(({ misses }) => misses.length > 0);
  const tally = tallyOf(trials, ({ misses }) => misses.length === 0);
  const isPassed = !error && tally.passes / tally.runs >= passRate;
  const shown = isPassed ? undefined : failed[0];
  const byRole = groupBy(failed, ({ misses }) => misses[0]?.role ?? "");
  return {
    name,
    status: isPassed ? "passed" : "failed",
    role: shown?.misses[0]?.role ?? error?.role,
    line,
    misses: shown?.misses ?? [],
    ...shown?.evidence,
    error,
    ...tally,
    interval: intervalOf(tally),
    blamed: Object.fromEntries([...byRole].map(([role, runs]) => [role, runs.length])),
    usage: totalSpending(trials.map(({ spending }) => spending)),
  };
}

export function tallyOf(trials: Trial[], isPassed: (trial: Trial) => boolean): Tally {
  const judged = trials.filter(({ error }) => !error);
  return { passes: judged.filter(isPassed).length, runs: judged.length };
}

export function fieldReports(trials: Trial[]): FieldReport[] {
  const byField = groupBy(
    trials.flatMap(({ fields }) => fields),
    ({ role, field }) => JSON.stringify([role, field]),
  );
  return [...byField].map(([key, runs]) => {
    const [role, field] = JSON.parse(key);
    return { role, field, stated: runs.length, survived: runs.filter(({ survives }) => survives).length };
  });
}
