// The report for a person, printed case by case as the runs end.
import { t } from "@vscode/l10n";
import type { TestSuite } from "#compiler";
import { shownPath, styled } from "#host";
import {
  type CaseReport,
  evidenceText,
  explainProblem,
  indented,
  listed,
  missText,
  type SuiteReport,
  spendingText,
} from "#runtime";
import { print } from "../terminal.ts";
import { comparisonLines, percent } from "./comparison.ts";
import type { TestFlags } from "./flags.ts";
import type { JsonReport } from "./json.ts";

export class TextReport {
  private lastError?: string;

  constructor(private readonly flags: TestFlags) {}

  begin({ file }: TestSuite): void {
    print(styled("bold", shownPath(file)));
  }

  addCase(report: CaseReport): void {
    const { name, status, role, misses, error } = report;
    const mark = status === "passed" ? styled("green", "  ✓ ") : styled("red", "  ✗ ");
    const notes = listed(rateText(report), role && t('at "{0}"', role));
    print(mark, name, styled("dim", notes && `  ${notes}`));
    const cause = error && explainProblem(error, this.flags.provider);
    // One edit or one outage fails many cases in the same way.
    const details = [...misses.map(missText), evidenceText(report), cause !== this.lastError && cause].filter(Boolean);
    this.lastError = cause;
    if (details.length > 0) print(indented(details.join("\n"), "      "));
  }

  endSuite({ cases, fields, models, adaptations, recorded, against }: SuiteReport): void {
    const { replay, repeat = 0 } = this.flags;
    if (fields.length > 0 && cases.some(({ runs }) => runs > 1)) {
      print("\n  ", t("How often a field's value is in the answer:"));
      for (const { role, field, stated, survived } of fields)
        print(`    ${`${survived}/${stated}`.padStart(7)}  ${field}`, styled("dim", `  ${role}`));
    }
    if (against) for (const line of [[], ...comparisonLines(against)]) print(...line);
    for (const message of adaptations) print(styled("yellow", `  ${message}`));
    if (replay && cases.some(({ runs, error }) => !error && runs < repeat))
      print(styled("yellow", `  ${t("Fewer than {0} runs are recorded, and a replay cannot make more.", repeat)}`));
    if (replay && models.length > 0) print(styled("dim", `  ${t("Replayed the replies of: {0}", models.join(", "))}`));
    if (recorded) print(styled("dim", `  ${t("Recorded in {0}", shownPath(recorded))}`));
    print();
  }

  end({ passed, failed, usage, replayed }: JsonReport): void {
    const counts = t("Passed: {0}. Failed: {1}.", passed, failed);
    const spent = !replayed && usage.input > 0 ? `  ${spendingText(usage)}` : "";
    print(styled(failed > 0 ? "red" : "green", counts), styled("dim", spent));
  }
}

function rateText({ passes, runs, interval: [low, high], blamed }: CaseReport): string | undefined {
  if (runs < 2) return undefined;
  const roles = Object.entries(blamed).map(([role, count]) => `${role} ×${count}`);
  return listed(
    t("{0}/{1} runs pass (95% interval: {2} to {3})", passes, runs, percent(low), percent(high)),
    roles.length > 1 && t("first faults: {0}", roles.join(", ")),
  );
}
