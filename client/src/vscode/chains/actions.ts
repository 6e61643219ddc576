// What the panel may ask of a chain's file.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { EditRequest, Plan } from "#compiler";
import { decode, isUnicode } from "#host";
import { RunError } from "#runtime";
import type { ChainAction } from "../../panel/messages.ts";
import { rangeOf } from "../language/server.ts";
import type { OpenChain } from "./open-chain.ts";

type Target = Extract<ChainAction, { type: "reveal" }>["target"];

const LARGEST_INPUT = 4 * 1024 * 1024;

/** Counted from 1. A field that is gone falls back to its role. */
export function lineOf(plan: Plan, target: Target): number | undefined {
  if ("line" in target) return target.line;
  const role = plan.roles.find(({ name }) => name === target.role);
  return (role?.handoff.find(({ name }) => name === target.field) ?? role)?.line;
}

export async function reveal(chain: OpenChain, target: Target): Promise<void> {
  const planned = await chain.replan();
  const line = planned && lineOf(planned.plan, target);
  if (!line) throw new RunError("usage", t("The file no longer has this role."));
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

export async function fillInput(chain: OpenChain, name: string, from: "file" | "selection"): Promise<void> {
  const text = from === "file" ? await textOfChosenFile(name) : selectedText();
  if (text === undefined) return;
  chain.rememberInputs({ ...chain.inputs, [name]: text });
  chain.inputsVersion++;
  await chain.estimate();
}

function selectedText(): string {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editor = [activeTextEditor, ...visibleTextEditors].find((open) => open && !open.selection.isEmpty);
  if (!editor)
    throw new RunError("usage", t("Nothing is selected. Select some text in an editor, then press this again."));
  return editor.document.getText(editor.selection);
}

async function textOfChosenFile(name: string): Promise<string | undefined> {
  const [uri] = (await vscode.window.showOpenDialog({ title: t("Fill {0} from a file", name) })) ?? [];
  if (!uri) return undefined;
  const path = vscode.workspace.asRelativePath(uri);
  if ((await vscode.workspace.fs.stat(uri)).size > LARGEST_INPUT) {
    throw new RunError("usage", t("{0} is larger than 4 MB. Open it and select the part that you need.", path));
  }
  const bytes = Buffer.from(await vscode.workspace.fs.readFile(uri));
  const setting = vscode.workspace.getConfiguration("files", uri).get("encoding", "utf8");
  const onDetected = (_: string, detected: string): void =>
    void vscode.window.showInformationMessage(
      t("{0} is not Unicode, and was read as {1}. If that is wrong, set files.encoding.", path, detected),
    );
  try {
    return decode(bytes, path, { encoding: isUnicode(setting) ? undefined : setting, onDetected }).text;
  } catch {
    throw new RunError("usage", t("{0} is not plain text. Copy its text into the box instead.", path));
  }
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
