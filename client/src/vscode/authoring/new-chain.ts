import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import {
  type Answer,
  createRoleFile,
  draftChain,
  type Example,
  fileStemOf,
  messageOf,
  type Question,
  questionsAbout,
  readExamples,
  withoutLinks,
} from "#runtime";
import { LANGUAGE } from "../language/selector.ts";
import type { LanguageServer } from "../language/server.ts";
import { withModel } from "./with-model.ts";

type Start = vscode.QuickPickItem & { example?: Example };

/** What the person has typed for a chain that is not drafted yet, so that a stray Escape does not lose it. */
const typed = { task: "", answers: new Map<string, string>() };

export async function newChain(context: vscode.ExtensionContext, server: LanguageServer): Promise<void> {
  const folder = usualFolder();
  const start = await chooseStart(context);
  if (!start) return;
  if (start.example) return open(folder, start.example.fileStem, start.example.text);

  const task = await askTask();
  const questions =
    task &&
    (await withModel(context, t("Asking what the model needs to know…"), (adviser) => questionsAbout(task, adviser)));
  const answers = questions && (await interview(questions));
  if (!task || !answers) return;
  const draft = await withModel(context, t("Drafting the chain…"), (adviser, say) =>
    draftChain(task, answers, adviser, {
      mend: (text) => server.request("rolechain/mend", { text }),
      onRepair: (count) => say(t("Mending the draft's faults: {0}. Cancel to take it as it is.", count)),
    }),
  );
  if (!draft) return;
  typed.task = "";
  typed.answers.clear();
  await open(folder, fileStemOf(draft.name), draft.text);
}

export function examplesOf(context: vscode.ExtensionContext): Example[] {
  const isOwn = ({ language }: Example): number => Number(vscode.env.language.startsWith(language));
  return readExamples(context.asAbsolutePath("examples")).toSorted((a, b) => isOwn(b) - isOwn(a));
}

/** People type their task straight into the list's filter, so its text is carried over. */
async function chooseStart(context: vscode.ExtensionContext): Promise<Start | undefined> {
  const list = Object.assign(vscode.window.createQuickPick<Start>(), {
    title: t("New chain"),
    placeholder: t("Describe a task, or start from an example"),
    items: startingPoints(context),
    matchOnDetail: true,
  });
  const start = await new Promise<Start | undefined>((resolve) => {
    list.onDidAccept(() => resolve(list.selectedItems[0]));
    list.onDidHide(() => resolve(undefined));
    list.show();
  });
  if (start && !start.example) typed.task = list.value || typed.task;
  list.dispose();
  return start;
}

function startingPoints(context: vscode.ExtensionContext): Start[] {
  const headings: Record<string, string> = { en: t("Examples in English"), ru: t("Examples in Russian") };
  const examples = examplesOf(context).flatMap((example, index, all): Start[] => [
    ...(example.language === all[index - 1]?.language
      ? []
      : [{ label: headings[example.language] ?? example.language, kind: vscode.QuickPickItemKind.Separator }]),
    { label: example.name, detail: example.description, example },
  ]);
  const detail = t("A model asks a few questions, and drafts the chain.");
  return [{ label: `$(sparkle) ${t("Describe a task…")}`, detail, alwaysShow: true }, ...examples];
}

async function askTask(): Promise<string | undefined> {
  const task = await vscode.window.showInputBox({
    title: t("New chain"),
    prompt: t("Say what the chain gets, and what it should produce"),
    placeHolder: t("For example: read a job application and write the reply to the candidate"),
    value: typed.task,
    valueSelection: [typed.task.length, typed.task.length],
    ignoreFocusOut: true,
    validateInput(text) {
      typed.task = text;
      return undefined;
    },
  });
  return task?.trim();
}

async function interview(questions: Question[]): Promise<Answer[] | undefined> {
  const answers: Answer[] = [];
  for (const [index, { question, example }] of questions.entries()) {
    const answer = await vscode.window.showInputBox({
      title: t("Question {0} of {1}. Leave it empty to pass over it.", index + 1, questions.length),
      prompt: withoutLinks(question),
      placeHolder: example && t("For example: {0}", example),
      value: typed.answers.get(question),
      ignoreFocusOut: true,
    });
    if (answer === undefined) return undefined;
    typed.answers.set(question, answer);
    answers.push({ question, answer });
  }
  return answers;
}

function usualFolder(): vscode.Uri | undefined {
  const active = vscode.window.activeTextEditor?.document.uri;
  return ((active && vscode.workspace.getWorkspaceFolder(active)) ?? vscode.workspace.workspaceFolders?.[0])?.uri;
}

/** With no folder, or one that cannot be written, the chain opens unsaved. */
async function open(folder: vscode.Uri | undefined, stem: string, content: string): Promise<void> {
  let path: string | undefined;
  try {
    path = folder && createRoleFile(folder.fsPath, stem, content);
  } catch (error) {
    void vscode.window.showWarningMessage(t("The chain is not saved yet: {0}", messageOf(error)));
  }
  const document = await (path
    ? vscode.workspace.openTextDocument(path)
    : vscode.workspace.openTextDocument({ language: LANGUAGE, content }));
  await vscode.window.showTextDocument(document, { preview: false });
  await vscode.commands.executeCommand("rolechain.showPanel", document.uri);
  await vscode.window.showTextDocument(document);
}
