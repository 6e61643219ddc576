// The checkpoint's findings, on the handoff lines that they concern.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { Plan } from "#compiler";
import { describeRunFinding } from "#runtime";
import { lineOf } from "../chains/actions.ts";
import type { Chains } from "../chains/chains.ts";
import type { OpenChain } from "../chains/open-chain.ts";

/** By run, role and field: the text of the line when its finding was first shown. */
type Seen = Map<string, string | undefined>;

export function showRunFindings(chains: Chains): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection("rolechain-run");
  const seen = new WeakMap<OpenChain, Seen>();
  const publish = (): void => {
    for (const [uri] of [...collection]) if (!chains.of(uri)) collection.delete(uri);
    for (const chain of chains.all) {
      const { document } = chain;
      if (!document || chain.plannedVersion !== document.version) continue;
      const lines = seen.get(chain) ?? new Map();
      seen.set(chain, lines);
      collection.set(chain.uri, diagnosticsOf(chain, document, lines));
    }
  };
  return vscode.Disposable.from(collection, chains.onDidChange(publish));
}

function diagnosticsOf({ run, planned }: OpenChain, document: vscode.TextDocument, seen: Seen): vscode.Diagnostic[] {
  if (!run || !planned) return [];
  return run.roles.flatMap(({ name: role, findings }) =>
    findings.flatMap((finding) => {
      const field = "field" in finding ? finding.field : undefined;
      const number = lineOf(planned.plan, { role, field });
      if (!number) return [];
      const line = document.lineAt(number - 1);
      const key = JSON.stringify([run.id, role, field]);
      // The line may have been edited since the run, before this window saw it.
      const isAsRun = wordingOf(planned.plan, role, field) === wordingOf(run.plan, role, field);
      if (!seen.has(key)) seen.set(key, isAsRun ? line.text : undefined);
      if (seen.get(key) !== line.text) return [];

      const range = line.range.with(line.range.start.translate(0, line.firstNonWhitespaceCharacterIndex));
      const diagnostic = new vscode.Diagnostic(range, describeRunFinding(finding), vscode.DiagnosticSeverity.Warning);
      return Object.assign(diagnostic, { source: t("Rolechain run"), code: finding.kind });
    }),
  );
}

function wordingOf(plan: Plan, role: string, field: string | undefined): string {
  const written = plan.roles.find(({ name }) => name === role)?.handoff.find(({ name }) => name === field);
  return JSON.stringify([written?.name, written?.hint]);
}
