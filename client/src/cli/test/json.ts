import type { TestSuite } from "#compiler";
import { shownPath } from "#host";
import { type CaseReport, type SuiteReport, totalSpending } from "#runtime";

export interface Outcome {
  suite: TestSuite;
  report: SuiteReport;
}

export interface JsonReport {
  passed: number;
  failed: number;
  cases: (CaseReport & { file: string })[];
  replayed: boolean;
  usage: SuiteReport["usage"];
  suites: (Omit<SuiteReport, "cases"> & { file: string; chain: string })[];
}

export function jsonReport(outcomes: Outcome[], replayed: boolean): JsonReport {
  const cases = outcomes.flatMap(({ suite, report }) =>
    report.cases.map((each) => ({ ...each, file: shownPath(suite.file) })),
  );
  const passed = cases.filter(({ status }) => status === "passed").length;
  return {
    passed,
    failed: cases.length - passed,
    cases,
    replayed,
    usage: totalSpending(outcomes.map(({ report }) => report.usage)),
    suites: outcomes.map(({ suite, report: { cases: _, recorded, ...rest } }) => ({
      file: shownPath(suite.file),
      chain: shownPath(suite.chain),
      recorded: recorded && shownPath(recorded),
      ...rest,
    })),
  };
}
