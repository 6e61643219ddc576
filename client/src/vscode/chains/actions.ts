// What the panel may ask of a chain's file.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { EditRequest, Plan } from "#compiler";
import { RunError } from "#runtime";
import type { ChainAction } from "../../panel/messages.ts";
import { rangeOf } from "../language/server.ts";
import type { OpenChain } from "./open-chain.ts";

type Target = Extract<ChainAction, { type: "reveal" }>["target"];

/** Counted from 1. A field that is gone falls back to its role. */
export function lineOf(plan: Plan, target: Target): number | undefined {
  if ("line" in target) return target.line;
  if ("input" in target) return plan.inputs.find(({ name }) => name === target.input)?.line;
  const role = plan.roles.find(({ name }) => name === target.role);
  return (role?.handoff.find(({ name }) => name === target.field) ?? role)?.line;
}

export async function reveal(chain: OpenChain, target: Target): Promise<void> {
  const planned = await chain.replan();
  const line = planned && lineOf(planned.plan, target);
  if (!line) {
    const gone = "input" in target ? t("The file no longer has this input.") : t("The file no longer has this role.");
    throw new RunError("usage", gone);
  }
  const viewColumn = vscode.window.visibleTextEditors.find(({ document }) => document === chain.document)?.viewColumn;
  await vscode.window.showTextDocument(chain.uri, {
    viewColumn,
    selection: new vscode.Range(line - 1, 0, line - 1, 0),
  });
}

/** The page sends only an index, so it can open nothing that the server did not list. */
export async function openPlace(chain: OpenChain, index: number): Promise<void> {
  const place = chain.diagram?.places[index];
  if (!place) return;
  const uri = vscode.Uri.parse(place.uri);
  const columnOf = (shown: vscode.Uri): vscode.ViewColumn | undefined =>
    vscode.window.visibleTextEditors.find(({ document }) => `${document.uri}` === `${shown}`)?.viewColumn;
  const { start } = rangeOf(place.range);
  chain.visited = `${uri}` === `${chain.uri}` ? undefined : `${uri}`;
  await vscode.window.showTextDocument(uri, {
    viewColumn: columnOf(uri) ?? columnOf(chain.uri),
    selection: new vscode.Range(start, start),
    // A preview would take the tab of the chain's own file, and the drawing would close with it.
    preview: false,
  });
}

/** A file that was saved stays saved, so that the setting also holds for the command. */
export async function editFile(chain: OpenChain, edit: EditRequest): Promise<void> {
  const document = await vscode.workspace.openTextDocument(chain.uri);
  const wasSaved = !document.isDirty && !document.isUntitled;
  await chain.services.server.edit(document, edit);
  if (wasSaved) await document.save();
  await chain.replan();
}

export async function deleteRun(chain: OpenChain, id: string): Promise<void> {
  const confirm = t("Delete");
  const detail = t("Its inputs, requests and replies are removed for good.");
  if ((await vscode.window.showWarningMessage(t("Delete this run?"), { modal: true, detail }, confirm)) !== confirm)
    return;
  const runs = await chain.runs();
  // A damaged run must be deletable too.
  const inputs = await runs.load(id).then(
    (run) => run.inputs,
    () => ({}) as Record<string, string>,
  );
  await runs.delete(id);
  chain.rememberInputs(
    Object.fromEntries(Object.entries(chain.inputs).filter(([name, value]) => inputs[name] !== value)),
  );
  chain.inputsVersion++;
  if (chain.run?.id === id) chain.change({ run: undefined, selected: undefined });
  if (!chain.run || chain.original?.id === id) chain.change({ original: undefined });
  await chain.reloadHistory();
}
