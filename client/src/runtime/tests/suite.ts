// Runs a file of tests, for every view.
import type { Plan, TestSuite } from "#compiler";
import { type Spending, totalSpending } from "../engine/state.ts";
import { DEFAULT_CONCURRENCY } from "../tables/options.ts";
import { Slowdown } from "../tables/slowdown.ts";
import type { Case } from "./cases.ts";
import { type Comparison, compare } from "./compare.ts";
import { type LiveService, livePlayer } from "./live.ts";
import { playJobs } from "./pool.ts";
import { type RecordedCase, Recorder, readRecording, recordingPathOf } from "./recording.ts";
import { type CaseReport, caseReport, type FieldReport, fieldReports } from "./report.ts";
import { liveSource, replaySource, type Source } from "./source.ts";
import type { Trial } from "./trial.ts";

/** The version that the chain is compared with. */
export interface Baseline {
  name: string;
  plan: Plan;
  /** Read only for a replay. */
  recording(): RecordedCase[];
}

export interface SuiteOptions {
  suite: TestSuite;
  plan: Plan;
  /** All of the suite's cases, from `casesOf`. */
  cases: Case[];
  /** Those to run. By default, all. */
  chosen?: Case[];
  /** Without it the recording is played. */
  live?: LiveService;
  /** False leaves the recording as it is. */
  record?: boolean;
  /** By default a live case runs once, and a recorded one as often as it was recorded. */
  repeat?: number;
  concurrency?: number;
  baseline?: Baseline;
  signal?: AbortSignal;
  /** Called in the order of the cases. */
  onCase?(report: CaseReport): void;
  onProgress?(done: number, runs: number): void;
}

export interface SuiteReport {
  cases: CaseReport[];
  /** Who wrote the replies. */
  models: string[];
  /** What the service refused, and what was sent instead. */
  adaptations: string[];
  fields: FieldReport[];
  /** For a replay, what the recorded runs took when they were made. */
  usage: Spending;
  /** The path of the recording, if it was written. */
  recorded?: string;
  against?: Comparison;
}

/** Throws a `RunError` before any run when the service or the recording cannot be used. */
export async function runSuite(options: SuiteOptions): Promise<SuiteReport> {
  const { suite, plan, cases, chosen = cases, live, record = true, repeat, baseline } = options;
  const path = recordingPathOf(suite.file);
  const plans = baseline ? [plan, baseline.plan] : [plan];
  const recorder = live && record ? new Recorder(path, cases) : undefined;
  const slowdown = new Slowdown();
  const sourceOf = async (own: Plan, recording: () => RecordedCase[]): Promise<Source> =>
    live
      ? liveSource({ plan: own, plans, repeat }, await livePlayer(live, own, slowdown.throttle))
      : replaySource({ plan: own, plans, repeat }, recording());
  const current = await sourceOf(plan, () => readRecording(path));
  const other = baseline && (await sourceOf(baseline.plan, baseline.recording));

  // The versions take turns case by case, so that a service's bad hour falls on both.
  const planned = chosen.map((tested) => ({ tested, after: current(tested), before: other?.(tested) ?? [] }));
  const jobs = planned.flatMap(({ after, before }) => [...after, ...before]);
  const pending = playJobs(jobs, options.concurrency ?? DEFAULT_CONCURRENCY, options.signal);
  let done = 0;
  const count = (): void => options.onProgress?.(++done, jobs.length);
  for (const trial of pending) trial.then(count, count);

  const pairs: { tested: Case; before: Trial[]; after: Trial[]; report: CaseReport }[] = [];
  try {
    for (const { tested, ...own } of planned) {
      const after = await Promise.all(pending.splice(0, own.after.length));
      const takes = after.flatMap(({ take }) => take ?? []);
      recorder?.add(tested, takes);
      const report = caseReport(tested, after);
      options.onCase?.(report);
      pairs.push({ tested, after, report, before: await Promise.all(pending.splice(0, own.before.length)) });
    }
  } finally {
    slowdown.close();
    recorder?.save();
  }
  const trials = pairs.flatMap(({ after }) => after);
  return {
    cases: pairs.map(({ report }) => report),
    models: [...new Set(trials.flatMap(({ take }) => (take ? (take.model ?? take.provider) : [])))],
    adaptations: [...new Set(trials.flatMap(({ adaptations = [] }) => adaptations))],
    fields: fieldReports(trials),
    usage: totalSpending(trials.map(({ spending }) => spending)),
    recorded: recorder?.isChanged ? path : undefined,
    against: baseline && compare(baseline.name, plans, pairs),
  };
}
