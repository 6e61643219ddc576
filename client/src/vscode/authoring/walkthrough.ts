// The buttons of the walkthrough. Each works alone, since a person may take the steps in any order.
import * as vscode from "vscode";
import { FIRST_DRAFT } from "../../authoring/examples.ts";
import { LANGUAGE } from "../language/selector.ts";
import { examplesOf } from "./new-chain.ts";

/** Untitled, so that practice leaves nothing in the person's folder, and needs none. */
let practice: vscode.TextDocument | undefined;

export async function getStarted(context: vscode.ExtensionContext, step: unknown): Promise<void> {
  const { executeCommand } = vscode.commands;
  if (step !== "open" && step !== "fix" && step !== "run") {
    return executeCommand("workbench.action.openWalkthrough", `${context.extension.id}#start`);
  }
  const editor = await showPractice(context);
  if (step === "fix") await showFirstFault(editor);
  if (step === "run") {
    await markDone("run");
    await executeCommand("rolechain.run", editor.document.uri);
  }
}

async function showPractice(context: vscode.ExtensionContext): Promise<vscode.TextEditor> {
  if (!practice || practice.isClosed) {
    const content = examplesOf(context).find(({ fileStem }) => fileStem === FIRST_DRAFT)?.text;
    practice = await vscode.workspace.openTextDocument({ language: LANGUAGE, content });
    context.subscriptions.push(watchForLastFix(practice));
    await markDone("open");
  }
  const shown = vscode.window.visibleTextEditors.find(({ document }) => document === practice);
  return vscode.window.showTextDocument(practice, shown?.viewColumn ?? vscode.ViewColumn.Beside);
}

async function showFirstFault(editor: vscode.TextEditor): Promise<void> {
  const [first] = faultsIn(editor.document).sort((a, b) => a.range.start.compareTo(b.range.start));
  if (!first) return;
  editor.selection = new vscode.Selection(first.range.start, first.range.start);
  editor.revealRange(first.range);
  await vscode.commands.executeCommand("editor.action.quickFix");
}

/** A document also has no faults before it is first checked, and after it is closed. */
function watchForLastFix(document: vscode.TextDocument): vscode.Disposable {
  let hadFaults = false;
  const watcher = vscode.languages.onDidChangeDiagnostics(() => {
    const hasFaults = faultsIn(document).length > 0;
    hadFaults ||= hasFaults;
    if (document.isClosed) watcher.dispose();
    else if (hadFaults && !hasFaults) void markDone("fix");
  });
  return watcher;
}

function faultsIn({ uri }: vscode.TextDocument): vscode.Diagnostic[] {
  return vscode.languages.getDiagnostics(uri).filter(({ severity }) => severity <= vscode.DiagnosticSeverity.Warning);
}

function markDone(step: "open" | "fix" | "run"): Thenable<unknown> {
  return vscode.commands.executeCommand("setContext", `rolechain.walkthrough.${step}`, true);
}
