// Asks the person's model outside a run: behind a progress message, or for `paste` by way of the clipboard.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { type Adviser, messageOf, type Provider, RunError } from "#runtime";
import { copiedReply } from "../models/clipboard.ts";
import { setKey } from "../models/keys.ts";
import { chooseModel, configuredProvider } from "../models/picker.ts";

/** `say` tells the person that the work has moved on to another step. */
type Work<Result> = (adviser: Adviser, say: (step: string) => void) => Promise<Result>;

/** `undefined` if the person backs out. A failure offers another try, so it costs nothing that they have typed. */
export async function withModel<Result>(
  context: vscode.ExtensionContext,
  step: string,
  work: Work<Result>,
): Promise<Result | undefined> {
  for (;;) {
    const stop = new AbortController();
    let current = step;
    try {
      const provider = await configuredProvider(context, (message) => carryToChat(message, current, stop));
      if (provider?.name !== "paste") return provider && (await withProgress(provider, step, stop, work));
      return await work({ provider, signal: stop.signal }, (next) => {
        current = next;
      });
    } catch (error) {
      if (stop.signal.aborted || !(await triesAgain(context, error))) return undefined;
    }
  }
}

function withProgress<Result>(
  provider: Provider,
  step: string,
  stop: AbortController,
  work: Work<Result>,
): Thenable<Result> {
  const options = { location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    token.onCancellationRequested(() => stop.abort());
    const say = (message: string): void => progress.report({ message });
    say(step);
    const onRetry: Adviser["onRetry"] = ({ seconds }) =>
      say(seconds > 1 ? t("The service did not answer. Trying again in {0} s.", seconds) : step);
    const onSilence: Adviser["onSilence"] = ({ seconds, limit }) =>
      say(t("Waiting for the service: {0} s of {1}.", seconds, limit));
    const onText = (delta: string): void => void (delta || say(step));
    const onAdapt: Adviser["onAdapt"] = ({ message }) => say(message);
    return work({ provider, signal: stop.signal, onRetry, onSilence, onText, onAdapt }, say);
  });
}

async function carryToChat(message: string, title: string, stop: AbortController): Promise<string> {
  const copy = { iconPath: new vscode.ThemeIcon("copy"), tooltip: t("Copy message") };
  const show = { iconPath: new vscode.ThemeIcon("eye"), tooltip: t("Read the message") };
  const box = Object.assign(vscode.window.createInputBox(), {
    title,
    prompt: t("A message is copied. Send it in any AI chat, copy the chat's whole reply, and come back."),
    placeholder: t("Paste the reply here"),
    buttons: [copy, show],
    ignoreFocusOut: true,
  });
  box.onDidTriggerButton(async (button) => {
    if (button === copy) return vscode.env.clipboard.writeText(message);
    const document = await vscode.workspace.openTextDocument({ content: message, language: "markdown" });
    await vscode.window.showTextDocument(document, { preserveFocus: true });
  });
  box.onDidChangeValue((value) => {
    if (value) box.validationMessage = undefined;
  });
  await vscode.env.clipboard.writeText(message);
  const reply = await new Promise<string | undefined>((resolve) => {
    box.onDidAccept(() =>
      copiedReply(message, box.value).then(resolve, (error: unknown) => {
        box.value = "";
        box.validationMessage = { message: messageOf(error), severity: vscode.InputBoxValidationSeverity.Warning };
      }),
    );
    box.onDidHide(() => resolve(undefined));
    box.show();
  });
  box.dispose();
  if (reply !== undefined) return reply;
  stop.abort();
  throw stop.signal.reason;
}

async function triesAgain(context: vscode.ExtensionContext, error: unknown): Promise<boolean> {
  if (!(error instanceof RunError)) throw error;
  const [again, model] = [t("Try again"), t("Choose a model")];
  const key = error.code === "bad-key" ? [t("Enter a key")] : [];
  // Modal, because a notification would make a link of whatever the service put in its message.
  const chosen = await vscode.window.showErrorMessage(error.message, { modal: true }, ...key, again, model);
  if (chosen === model) await chooseModel(context);
  else if (chosen && chosen !== again) await setKey(context);
  return chosen !== undefined;
}
