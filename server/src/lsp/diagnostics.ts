import { t } from "@vscode/l10n";
import { type Connection, type Diagnostic, DiagnosticSeverity } from "vscode-languageserver/node";
import type { Config } from "../host/config.ts";
import type { SourceFile } from "../language/span.ts";
import type { Fault } from "../lint/analyse.ts";
import { crashMessage, UNREADABLE_FILE } from "../lint/legibility.ts";
import { type EditorProject, rangeIn, type View } from "./project.ts";
import { ruleLink } from "./rule-links.ts";

const SOURCE = "rolechain";
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};
const FIRST_LINE = { start: { line: 0, character: 0 }, end: { line: 1, character: 0 } };

export function toDiagnostic(file: SourceFile, { rule, severity, report }: Fault): Diagnostic {
  const href = ruleLink(rule);
  return {
    range: rangeIn(file, report.span),
    message: report.message,
    severity: SEVERITIES[severity],
    source: SOURCE,
    code: rule,
    codeDescription: href ? { href } : undefined,
  };
}

export function diagnosticsOf({ analysis, surroundings, config }: View, project: EditorProject): Diagnostic[] {
  if (!analysis || surroundings.config.isExcluded) return [];
  const diagnostics = analysis.faults.map((fault) => toDiagnostic(analysis.file, fault));
  if (!config?.problems.length) return diagnostics;
  const { uri } = project.identify(config.file.path);
  const notice: Diagnostic = {
    range: FIRST_LINE,
    message: t("{0} has errors, so this file is linted without it.", config.file.path),
    severity: SEVERITIES.warning,
    source: SOURCE,
    relatedInformation: config.problems.map(({ span, message }) => ({
      location: { uri, range: rangeIn(config.file, span) },
      message,
    })),
  };
  return [notice, ...diagnostics];
}

export function configDiagnostics({ file, problems }: Config): Diagnostic[] {
  return problems.map(({ span, message }) => ({
    range: rangeIn(file, span),
    message,
    severity: SEVERITIES.error,
    source: SOURCE,
  }));
}

export function unreadableDiagnostic(message: string): Diagnostic {
  const report = { span: { file: "", start: 0, end: 0 }, message };
  return toDiagnostic({ path: "", text: "" }, { rule: UNREADABLE_FILE, severity: "error", report });
}

export function crashDiagnostic(error: unknown): Diagnostic {
  return { range: FIRST_LINE, message: crashMessage(error), severity: SEVERITIES.error, source: SOURCE };
}

export function logError(connection: Connection, error: unknown): void {
  connection.console.error(error instanceof Error ? `${error.stack}` : String(error));
}
