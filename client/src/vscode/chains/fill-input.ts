// Fills a box of the inputs form from files or from the selected text.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { UnreadableFile } from "#host";
import { documentOf, FILE_LIMIT, type InputPart, inputValue, RunError, withoutLinks } from "#runtime";
import { codePageOf } from "../code-page.ts";
import type { OpenChain } from "./open-chain.ts";

export async function fillInput(chain: OpenChain, name: string, from: "file" | "selection"): Promise<void> {
  const added = from === "file" ? await chosenFiles(name) : selectedTexts();
  if (added.length === 0) return;
  const joined = (parts: InputPart[]): string => inputValue({ name, type: "text" }, parts);
  const alone = joined(added);
  const held = chain.inputs[name] ?? "";
  // Text that the run on show has saved is not lost by being replaced.
  const isAtRisk = held.trim() !== "" && held !== alone && held !== chain.run?.inputs[name];
  const way = isAtRisk ? await addOrReplace(name) : "replace";
  if (!way) return;
  const earlier = chain.filled.get(name);
  const kept = earlier && joined(earlier) === held ? earlier : [{ text: held }];
  const parts = way === "add" ? [...kept, ...added] : added;
  chain.filled.set(name, parts);
  chain.rememberInputs({ ...chain.inputs, [name]: joined(parts) });
  chain.inputsVersion++;
  await chain.estimate();
}

async function addOrReplace(name: string): Promise<"add" | "replace" | undefined> {
  const items = [
    { way: "add" as const, label: `$(add) ${t("Add below it")}` },
    { way: "replace" as const, label: `$(replace) ${t("Replace it")}` },
  ];
  return (await vscode.window.showQuickPick(items, { title: t("{0} already has text", name), ignoreFocusOut: true }))
    ?.way;
}

function selectedTexts(): InputPart[] {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  for (const editor of [activeTextEditor ?? [], visibleTextEditors].flat()) {
    const parts = editor.selections
      .toSorted((a, b) => a.start.compareTo(b.start))
      .map((selection) => ({ text: editor.document.getText(selection) }))
      .filter(({ text }) => text.trim());
    if (parts.length > 0) return parts;
  }
  throw new RunError("usage", t("Nothing is selected. Select some text in an editor, then press this again."));
}

async function chosenFiles(name: string): Promise<InputPart[]> {
  const uris = await vscode.window.showOpenDialog({ title: t("Fill {0} from a file", name), canSelectMany: true });
  return Promise.all((uris ?? []).map(readPart));
}

async function readPart(uri: vscode.Uri): Promise<InputPart> {
  const file = vscode.workspace.asRelativePath(uri);
  // A file's final newline is not part of the value.
  return { file, text: (await textOfFile(uri, file)).replace(/\r?\n$/, "") };
}

async function textOfFile(uri: vscode.Uri, path: string): Promise<string> {
  if ((await vscode.workspace.fs.stat(uri)).size > FILE_LIMIT.bytes)
    throw new RunError("usage", `${path}: ${FILE_LIMIT.message()}`);
  const bytes = Buffer.from(await vscode.workspace.fs.readFile(uri));
  const codePage = codePageOf(uri, (note) => void vscode.window.showInformationMessage(note));
  try {
    const { text, notes } = await documentOf(bytes, path, codePage);
    for (const note of notes) void vscode.window.showWarningMessage(withoutLinks(`${path}: ${note}`));
    return text;
  } catch (error) {
    throw error instanceof UnreadableFile ? new RunError("usage", `${path}: ${error.message}`) : error;
  }
}
