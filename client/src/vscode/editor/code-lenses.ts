import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { spendingTexts } from "../../panel/wording.ts";
import type { Chains } from "../chains/chains.ts";
import type { OpenChain } from "../chains/open-chain.ts";
import { KNOWN_DOCUMENTS, LANGUAGE, MARKDOWN } from "../language/selector.ts";

export function showCodeLenses(chains: Chains): vscode.Disposable {
  return vscode.languages.registerCodeLensProvider([...KNOWN_DOCUMENTS, MARKDOWN], {
    onDidChangeCodeLenses: chains.onDidChange,
    provideCodeLenses: (document) => lensesOf(document, chains.of(document.uri)),
  });
}

function lensesOf({ uri, languageId }: vscode.TextDocument, chain: OpenChain | undefined): vscode.CodeLens[] {
  const lens = (line: number, title: string, command: string, role?: string): vscode.CodeLens =>
    new vscode.CodeLens(new vscode.Range(line - 1, 0, line - 1, 0), { title, command, arguments: [uri, role] });
  if (languageId !== LANGUAGE && !chain?.planned)
    return chain?.diagram ? [lens(1, `$(list-tree) ${t("Show chain")}`, "rolechain.showPanel")] : [];
  const run = chain?.run;
  const isRunning = run?.status === "running";
  const top = [
    isRunning
      ? lens(1, `$(debug-stop) ${t("Stop")}`, "rolechain.stop")
      : lens(1, `$(play) ${t("Run chain")}`, "rolechain.run"),
    lens(1, run?.status === "waiting" ? t("Waiting for you") : t("Show panel"), "rolechain.showPanel"),
  ];
  if (!run) return top;

  const done = new Set(run.roles.filter(({ status }) => status === "done").map(({ name }) => name));
  const ofRoles = (chain?.planned?.plan.roles ?? []).flatMap(({ line, name, receives }) => {
    const canRestart = !isRunning && receives.roles.every(({ role }) => done.has(role));
    const spent = spendingTexts(run.roles.filter((role) => role.name === name)).join(" · ");
    return [
      ...(canRestart ? [lens(line, t("Run from here"), "rolechain.runFrom", name)] : []),
      ...(spent ? [lens(line, spent, "rolechain.showPanel", name)] : []),
    ];
  });
  return [...top, ...ofRoles];
}
