import { type Finding, rules } from "#compiler";
import type { LintResult } from "#host";
import manifest from "../../../../package.json" with { type: "json" };
import type { BaselineSummary } from "../lint-baseline.ts";

/** The reports that a program reads. */
export function machineReport(
  format: "json" | "sarif" | "github",
  outcomes: LintResult[],
  baseline?: BaselineSummary,
): string {
  const findings = outcomes.flatMap((outcome) => outcome.findings);
  if (format === "github") return findings.map(annotation).join("");
  return `${JSON.stringify(format === "json" ? { files: outcomes.length, findings, baseline } : sarifLog(findings))}\n`;
}

/** A workflow command of GitHub Actions. */
function annotation({ file, rule, severity, message, line, column, endLine, endColumn }: Finding): string {
  // GitHub takes columns only within one line.
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = Object.entries({ file, line, endLine, ...columns, title: rule })
    .map(([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`)
    .join(",");
  return `::${severity === "info" ? "notice" : severity} ${properties}::${message.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}

function sarifLog(findings: Finding[]): object {
  const levels = { error: "error", warning: "warning", info: "note" };
  const descriptors = rules.map(({ id, severity, docs }) => {
    const { summary, why, fix } = docs();
    return {
      id,
      shortDescription: { text: summary },
      fullDescription: { text: why },
      help: { text: fix ? `${why}\n\n${fix}` : why },
      defaultConfiguration: { level: levels[severity] },
    };
  });
  const results = findings.map(({ file, rule, severity, message, line, column, endLine, endColumn }) => {
    const artifactLocation = { uri: file.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
    const region = { startLine: line, startColumn: column, endLine, endColumn };
    return {
      ruleId: rule,
      ruleIndex: rules.findIndex(({ id }) => id === rule),
      level: levels[severity],
      message: { text: message },
      locations: [{ physicalLocation: { artifactLocation, region } }],
    };
  });
  const driver = { name: manifest.displayName, version: manifest.version, rules: descriptors };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, columnKind: "utf16CodeUnits", results }],
  };
}
