// "Save as test": the run on show becomes a case, and its replies that case's recording.
import { existsSync } from "node:fs";
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { testsPathOf, testsPathsOf } from "#host";
import { addRecording, caseOfRun, RunError, summaryOf, takeOfRun, withLongInputsFiled } from "#runtime";
import type { OpenChain } from "../chains/open-chain.ts";
import { shownRun } from "../runs/actions.ts";
import { lineRange } from "./run.ts";
import { secretsOf } from "./secrets.ts";

export async function saveAsTest(open: OpenChain): Promise<void> {
  const { uri: chain, services } = open;
  const run = shownRun(open);
  if (chain.scheme !== "file")
    throw new RunError("usage", t("Save the prompt in a file first. Its tests go beside it."));
  const name = await vscode.window.showInputBox({
    title: t("Name the test"),
    value: summaryOf(run).excerpt ?? run.plan.name,
    ignoreFocusOut: true,
    validateInput: (text) => (text.trim() ? undefined : t("Type a name, or press Escape.")),
  });
  if (name === undefined) return;

  const uri = vscode.Uri.file(testsPathsOf(chain.fsPath).find((path) => existsSync(path)) ?? testsPathOf(chain.fsPath));
  const { added, files } = withLongInputsFiled(caseOfRun(run, name.trim().replace(/\s+/g, " ")), uri.fsPath, run.id);
  const change = new vscode.WorkspaceEdit();
  for (const [file, text] of files)
    change.createFile(vscode.Uri.joinPath(uri, "..", file), { contents: Buffer.from(text), ignoreIfExists: true });
  const document = existsSync(uri.fsPath) ? await vscode.workspace.openTextDocument(uri) : undefined;
  const version = document?.version;
  const params = { uri: `${uri}`, text: document?.getText() ?? "", chain: `${chain}`, added };
  const { start, end, text, line } = await services.server.request("rolechain/addTest", params);
  if (document) change.replace(uri, new vscode.Range(document.positionAt(start), document.positionAt(end)), text);
  else change.createFile(uri, { contents: Buffer.from(text) });
  if (document?.version !== version || !(await vscode.workspace.applyEdit(change)))
    throw new RunError("usage", t("The file changed meanwhile, so it was left as it is. Try again."));
  await document?.save();
  await vscode.window.showTextDocument(uri, { preview: false, selection: lineRange(line) });

  const take = await takeOfRun(run, await secretsOf(services.context, run.service.provider));
  if (take) addRecording(uri.fsPath, { name: added.name, inputs: run.inputs }, take);
  void vscode.window.showInformationMessage(
    take
      ? t("The case is saved with its replies, so it replays with no model. Check what it expects.")
      : t("The case is saved. This run's replies alone do not bring it to its end, so run the case live to record it."),
  );
}
