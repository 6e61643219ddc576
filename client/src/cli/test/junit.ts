// The XML that CI services show as a list of tests.
import { printable, shownPath } from "#host";
import { type CaseReport, evidenceText, missLine, missText } from "#runtime";
import type { Outcome } from "./json.ts";

export function junitReport(outcomes: Outcome[]): string {
  const suites = outcomes.flatMap(({ suite, report: { cases } }) => {
    const file = shownPath(suite.file);
    return [
      `  <testsuite ${attributes({ name: file, ...countsOf(cases) })}>`,
      ...cases.map((each) => testCase(each, file)),
      "  </testsuite>",
    ];
  });
  const all = outcomes.flatMap(({ report }) => report.cases);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${attributes({ name: "rolechain", ...countsOf(all) })}>`,
    ...suites,
    "</testsuites>",
  ].join("\n");
}

function countsOf(cases: CaseReport[]): Record<string, number> {
  const failed = cases.filter(({ status }) => status === "failed");
  const failures = failed.filter(({ misses }) => misses.length > 0).length;
  return { tests: cases.length, failures, errors: failed.length - failures };
}

function testCase(report: CaseReport, file: string): string {
  const { name, line, status, role, misses, error } = report;
  const opening = `    <testcase ${attributes({ name, classname: file, file, line })}`;
  if (status === "passed") return `${opening}/>`;
  const [miss] = misses;
  const tag = miss ? "failure" : "error";
  const cause = miss ? missLine(miss) : error?.message;
  const message = [role, cause].filter(Boolean).join(": ");
  const body = [...misses.map(missText), evidenceText(report), error?.message].filter(Boolean).join("\n");
  return `${opening}>\n      <${tag} ${attributes({ message })}>${escaped(body)}</${tag}>\n    </testcase>`;
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${escaped(String(value)).replaceAll("\n", "&#10;")}"`)
    .join(" ");
}

/** XML has no way to write most control characters, or the two last code points of the first plane. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, "\ufffd")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
