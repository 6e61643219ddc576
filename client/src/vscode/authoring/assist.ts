// The code actions that ask a model. Nothing changes until the person has seen the change and chosen it.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { AssistTask, EditRequest } from "#compiler";
import { type Adviser, type Field, proposeClosures, proposeFields, proposeNames, proposeWordings } from "#runtime";
import { type LanguageServer, rangeOf } from "../language/server.ts";
import { type Choice, chooseWithPreview } from "./preview.ts";
import { withModel } from "./with-model.ts";

export async function assist(
  context: vscode.ExtensionContext,
  server: LanguageServer,
  task: AssistTask,
): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(task.uri));
  const subject = document.getText(rangeOf(task.range));
  const choice = await withModel(context, t("Asking the model…"), (adviser) =>
    choiceFor(task, document, subject, adviser),
  );
  const edit = choice && (await chooseWithPreview(document, server, choice));
  if (edit) await server.edit(document, edit);
}

async function choiceFor(
  task: AssistTask,
  document: vscode.TextDocument,
  subject: string,
  adviser: Adviser,
): Promise<Choice> {
  const { role } = task;
  switch (task.kind) {
    case "name-role": {
      const names = await proposeNames(task, adviser);
      return {
        title: t('Rename the role "{0}"', role),
        items: names.map((label) => ({ label })),
        editFor: ([chosen]) => ({ kind: "rename-role", role, name: names[chosen as number] as string }),
      };
    }
    case "propose-fields": {
      const fields = await proposeFields(task, adviser);
      return {
        title: t('What the role "{0}" passes on', role),
        items: fields.map(({ name, hint }) => ({ label: name, description: hint })),
        takesMany: true,
        editFor: (chosen) => ({
          kind: "add-handoff",
          role,
          fields: chosen
            .map((index) => fields[index] as Field)
            .map(({ name, hint }) => ({ name, hint: hint || undefined })),
        }),
      };
    }
    case "propose-closure": {
      const orders = await proposeClosures(task, adviser);
      return {
        title: t('What the role "{0}" delivers', role),
        items: orders.map((label) => ({ label })),
        editFor: ([chosen]) => ({ kind: "add-closure", role, order: orders[chosen as number] as string }),
      };
    }
    case "reword-hedge": {
      const wordings = await proposeWordings(task, subject, adviser);
      return {
        title: t("Reword the sentence"),
        items: wordings.map((label) => ({ label })),
        editFor: ([chosen]) => replacement(document, task, subject, wordings[chosen as number] as string),
      };
    }
  }
}

/** The file may have been edited while the model thought, or the person was at a chat. */
function replacement(document: vscode.TextDocument, task: AssistTask, sentence: string, text: string): EditRequest {
  if (document.getText(rangeOf(task.range)) === sentence) return { kind: "replace", range: task.range, text };
  const whole = document.getText();
  const offset = whole.indexOf(sentence);
  if (offset < 0 || offset !== whole.lastIndexOf(sentence)) {
    throw new Error(t("The file changed meanwhile, so it was left as it is. Try again."));
  }
  const at = (place: number) => {
    const { line, character } = document.positionAt(place);
    return { line, character };
  };
  return { kind: "replace", range: { start: at(offset), end: at(offset + sentence.length) }, text };
}
