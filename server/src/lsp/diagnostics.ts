import { t } from "@vscode/l10n";
import { type Connection, type Diagnostic, DiagnosticSeverity } from "vscode-languageserver/node";
import type { Config } from "../host/config.ts";
import type { SourceFile } from "../language/span.ts";
import type { Fault } from "../lint/analyse.ts";
import { crashMessage } from "../lint/legibility.ts";
import { type EditorProject, rangeIn, type View } from "./project.ts";
import { ruleLink } from "./rule-links.ts";

const SOURCE = "rolechain";
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};
const FIRST_LINE = { start: { line: 0, character: 0 }, end: { line: 1, character: 0 } };

/** Long enough for keystrokes that are already queued to arrive, and too short to feel. */
const SETTLE_MS = 3;
/** Some editors report no file changes, and none reports those outside the workspace, so typing looks at the disk too. */
const REFRESH_MS = 1000;

/** Editors open the old versions of a file under these, and their findings would double the list. */
const HISTORY = /^(?:git|gitlens|pr|review|vscode-local-history|chat-editing[\w-]*):/;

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

/** Keeps the editor's list of findings true. */
export class Publisher {
  private readonly stale = new Set<string>();
  /** The documents and configs that the editor shows anything for. */
  private readonly shown = new Set<string>();
  private readonly brokenConfigs = new Map<string, Config>();
  private shownConfigs = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private refreshedAt = 0;

  constructor(
    private readonly connection: Connection,
    private readonly project: EditorProject,
  ) {}

  markStale(uri: string): void {
    if (HISTORY.test(uri)) return;
    this.stale.add(uri);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), SETTLE_MS);
  }

  diskChanged(): void {
    this.refreshedAt = 0;
    this.timer ??= setTimeout(() => this.flush(), SETTLE_MS);
  }

  private flush(): void {
    if (Date.now() - this.refreshedAt > REFRESH_MS) {
      this.project.refresh();
      this.refreshedAt = Date.now();
    }
    clearTimeout(this.timer);
    this.timer = undefined;
    // One document at a time, so that a keystroke need not wait for all that depend on the last one.
    const [uri] = this.stale;
    if (uri === undefined) return;
    this.stale.delete(uri);
    this.publish(uri);
    this.publishConfigs();
    if (this.stale.size > 0) this.timer = setTimeout(() => this.flush());
  }

  private publish(uri: string): void {
    let view: View | undefined;
    let diagnostics: Diagnostic[];
    try {
      view = this.project.viewOf(uri);
      diagnostics = view ? this.diagnosticsOf(view) : [];
    } catch (error) {
      this.connection.console.error(error instanceof Error ? `${error.stack}` : String(error));
      diagnostics = [{ range: FIRST_LINE, message: crashMessage(error), severity: SEVERITIES.error, source: SOURCE }];
    }
    if (view?.config?.problems.length) this.brokenConfigs.set(uri, view.config);
    else this.brokenConfigs.delete(uri);

    const wasShown = this.shown.delete(uri);
    const isOurs = view?.analysis !== undefined || diagnostics.length > 0;
    if (isOurs) this.shown.add(uri);
    if (isOurs || wasShown) this.connection.sendDiagnostics({ uri, version: view?.document.version, diagnostics });
  }

  private diagnosticsOf({ analysis, surroundings, config }: View): Diagnostic[] {
    if (!analysis || surroundings.config.isExcluded) return [];
    const diagnostics = analysis.faults.map((fault) => toDiagnostic(analysis.file, fault));
    if (!config?.problems.length) return diagnostics;
    const { uri } = this.project.identify(config.file.path);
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

  /** A config's errors are shown while it governs an open document, whether or not it is open itself. */
  private publishConfigs(): void {
    const configs = new Map(
      [...this.brokenConfigs.values()].map((config) => [this.project.identify(config.file.path).uri, config]),
    );
    for (const uri of this.shownConfigs)
      if (!configs.has(uri)) this.connection.sendDiagnostics({ uri, diagnostics: [] });
    for (const [uri, { file, problems }] of configs) {
      const diagnostics = problems.map(({ span, message }) => ({
        range: rangeIn(file, span),
        message,
        severity: SEVERITIES.error,
        source: SOURCE,
      }));
      this.connection.sendDiagnostics({ uri, diagnostics });
    }
    this.shownConfigs = new Set(configs.keys());
  }
}
