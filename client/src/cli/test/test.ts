// `rolechain test`.
import { t } from "@vscode/l10n";
import type { Plan, TestsResult } from "#compiler";
import { findTests, readSource, shownPath, styled, UsageError } from "#host";
import { fold, groupBy } from "#language";
import { baselineOf, casesOf, isBaselineFile, liveServiceOf, RunError, runSuite, type SuiteOptions } from "#runtime";
import { EXIT, interruption } from "../exit.ts";
import { printFindings } from "../report/text.ts";
import { asUsage } from "../run/usage.ts";
import { StatusLine } from "../status-line.ts";
import { print, printJson, printNote } from "../terminal.ts";
import type { TestFlags } from "./flags.ts";
import { jsonReport, type Outcome } from "./json.ts";
import { junitReport } from "./junit.ts";
import { TextReport } from "./text.ts";

export async function testCommand(paths: string[], flags: TestFlags): Promise<void> {
  const found = await findTests(paths.length > 0 ? paths : ["."]);
  if (await reportBlockers(found)) {
    process.exitCode = EXIT.failed;
    return;
  }
  await asUsage(async () => {
    const suites = await prepare(found, flags);
    const signal = interruption();
    const text = flags.format === "text" ? new TextReport(flags) : undefined;
    const outcomes: Outcome[] = [];
    for (const options of suites) {
      text?.begin(options.suite);
      const report = await withProgress({ ...options, signal, onCase: (each) => text?.addCase(each) }).catch(
        (error) => {
          throw error instanceof RunError && error.code === "missing-key" ? missingKey(flags) : error;
        },
      );
      text?.endSuite(report);
      outcomes.push({ suite: options.suite, report });
    }
    const summary = jsonReport(outcomes, Boolean(flags.replay));
    if (flags.format === "json") printJson(summary);
    if (flags.format === "junit") print(junitReport(outcomes));
    text?.end(summary);
    process.exitCode = signal.aborted ? EXIT.interrupted : summary.failed > 0 ? EXIT.failed : EXIT.ok;
  }, flags.provider);
}

/** The usual advice is to use a chat, which a test cannot. */
function missingKey({ provider = "anthropic" }: TestFlags): UsageError {
  return new UsageError(
    t(
      "No API key is set in {0}. Add --replay to play the recording, or --provider openai --base-url URL to use a local server.",
      `${provider.toUpperCase()}_API_KEY`,
    ),
  );
}

async function reportBlockers(found: TestsResult[]): Promise<boolean> {
  const byFile = groupBy(
    found.flatMap(({ blockers }) => blockers),
    ({ file }) => file,
  );
  if (byFile.size === 0) return false;
  printNote(t("No test was run. These faults must be mended first:"));
  const files = [...byFile].map(([path, findings]) => ({
    findings: findings.map((finding) => ({ ...finding, file: shownPath(path) })),
    text: readSource(path).text,
  }));
  await printFindings(process.stderr, files);
  return true;
}

/** Reads every table and every other version first, so that a fault in the last costs no request. */
async function prepare(found: TestsResult[], flags: TestFlags): Promise<SuiteOptions[]> {
  const { against, replay, record, repeat, concurrency } = flags;
  if (against !== undefined && found.length > 1 && isBaselineFile(against))
    throw new UsageError(t("{0} can be compared with one chain only. Name that chain or its tests.", against));
  const live = replay ? undefined : liveServiceOf(flags);
  const suites: SuiteOptions[] = [];
  for (const { suite, ...planned } of found) {
    const plan = planned.plan as Plan;
    const cases = await casesOf(suite, plan);
    const chosen = cases.filter(({ name }) => fold(name).includes(fold(flags.case ?? "")));
    if (chosen.length === 0) continue;
    const baseline = against === undefined ? undefined : baselineOf(against, suite);
    if (against !== undefined && !baseline)
      printNote(styled("yellow", t("{0} is not in {1}, so it is not compared.", shownPath(suite.chain), against)));
    suites.push({ suite, plan, cases, chosen, live, record, repeat, concurrency, baseline });
  }
  if (suites.length === 0) throw new UsageError(t('No case has "{0}" in its name.', flags.case ?? ""));
  if (against !== undefined && !suites.some(({ baseline }) => baseline))
    throw new UsageError(t("There is nothing to compare with."));
  return suites;
}

async function withProgress(options: SuiteOptions): ReturnType<typeof runSuite> {
  let progress = "";
  const line = new StatusLine();
  return line.during(
    () =>
      runSuite({
        ...options,
        onProgress(done, runs) {
          progress = t("runs done: {0} of {1}", done, runs);
        },
        onCase(report) {
          line.clear();
          options.onCase?.(report);
        },
      }),
    () => progress,
  );
}
