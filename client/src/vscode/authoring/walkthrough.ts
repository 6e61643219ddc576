// The buttons of the walkthrough. Each works alone, since a person may take the steps in any order.
import { setTimeout as pause } from "node:timers/promises";
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { FIRST_DRAFT } from "#runtime";
import { LANGUAGE } from "../language/selector.ts";
import { examplesOf } from "./new-chain.ts";

export type Step = "open" | "fix" | "run";

/** The editor asks for the light bulb 250 ms after the cursor moves, which cancels a request for the list of fixes. */
const LIGHT_BULB_MS = 400;

/** Untitled, so that practice adds no prompt to the person's folder, and needs no folder. */
let practice: { document: vscode.TextDocument; checked: Promise<void> } | undefined;

export async function takeStep(context: vscode.ExtensionContext, step: Step): Promise<void> {
  if (!practice || practice.document.isClosed) practice = await openPractice(context);
  const { document, checked } = practice;
  const shown = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
  const editor = await vscode.window.showTextDocument(document, shown?.viewColumn ?? vscode.ViewColumn.Beside);
  if (step === "fix") {
    await checked;
    await offerNextFix(editor);
  } else if (step === "run") {
    await vscode.commands.executeCommand("rolechain.run", document.uri);
    markDone("run");
  }
}

async function openPractice(context: vscode.ExtensionContext): Promise<NonNullable<typeof practice>> {
  const text = examplesOf(context).find(({ fileStem }) => fileStem === FIRST_DRAFT)?.text ?? "";
  // Shown while empty: a document that is born with text is also given a tab in the walkthrough's own group.
  const document = await vscode.workspace.openTextDocument({ language: LANGUAGE });
  const checked = followFaults(document);
  const editor = await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
  await editor.edit((edit) => edit.insert(document.positionAt(0), text));
  markDone("open");
  return { document, checked };
}

async function offerNextFix(editor: vscode.TextEditor): Promise<void> {
  const [first] = faultsIn(editor.document).sort((a, b) => a.range.start.compareTo(b.range.start));
  if (!first) return void vscode.window.showInformationMessage(t("No fault is left. The chain is ready to run."));
  editor.selection = new vscode.Selection(first.range.start, first.range.start);
  editor.revealRange(first.range);
  await pause(LIGHT_BULB_MS);
  await vscode.commands.executeCommand("editor.action.quickFix");
}

/** Marks the step done when the last fault is fixed. Resolves once the first diagnostics have arrived. */
function followFaults(document: vscode.TextDocument): Promise<void> {
  let hadFaults = false;
  return new Promise((resolve) => {
    const watcher = vscode.languages.onDidChangeDiagnostics(() => {
      if (document.isClosed) watcher.dispose();
      else if (faultsIn(document).length > 0) {
        hadFaults = true;
        resolve();
      } else if (hadFaults) markDone("fix");
    });
  });
}

function faultsIn({ uri }: vscode.TextDocument): vscode.Diagnostic[] {
  return vscode.languages.getDiagnostics(uri).filter(({ severity }) => severity <= vscode.DiagnosticSeverity.Warning);
}

function markDone(step: Step): void {
  void vscode.commands.executeCommand("setContext", `rolechain.walkthrough.${step}`, true);
}
