import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { Chains } from "./chains/chains.ts";
import type { OpenChain } from "./chains/open-chain.ts";
import { LANGUAGE } from "./language/selector.ts";
import { forgetKeys, setKey } from "./models/keys.ts";
import { chooseModel } from "./models/picker.ts";
import type { Panel } from "./panel/panel.ts";
import { rerun, start } from "./runs/actions.ts";
import { forgetConsents } from "./runs/consents.ts";
import type { RunStore } from "./runs/store.ts";

type Name =
  "run" | "runFrom" | "stop" | "showPanel" | "useAsPrompt" | "chooseModel" | "setKey" | "forgetKeys" | "forgetConsents";
/** With no `uri`, a command acts on the active editor. */
type Command = (uri?: vscode.Uri, role?: string) => Promise<unknown>;

export function createCommands(
  context: vscode.ExtensionContext,
  chains: Chains,
  panel: Panel,
  store: RunStore,
): Record<Name, Command> {
  /** Opens the panel on the chain of a document, taking plain text for a prompt. */
  async function show(uri: vscode.Uri | undefined): Promise<OpenChain | undefined> {
    const document = await documentOf(uri);
    const isText = document && (document.isUntitled || ["plaintext", "markdown"].includes(document.languageId));
    const chain = document && chains.select(isText ? await asPrompt(document) : document);
    await panel.reveal();
    await chain?.replan();
    return document ? chain : chains.current;
  }

  return {
    async run(uri) {
      const seen = panel.isVisible && chains.current?.page === "chain" ? chains.current : undefined;
      const chain = await show(uri);
      if (!chain?.planned) {
        void vscode.window.showInformationMessage(
          t(
            "Open a role file (.roles.md) or paste a prompt to run it. Another tool's agent files are checked, but not run.",
          ),
        );
        return;
      }
      // Nothing is sent with values that the person has not had before their eyes.
      const { inputs } = chain.planned.plan;
      const isComplete = inputs.every((input) => (chain.inputs[input.name] ?? input.default ?? "") !== "");
      if (inputs.length === 0 || (isComplete && chain === seen)) return chain.attempt(() => start(chain));
      chain.change({ page: "chain" });
      panel.askForInputs();
    },
    async runFrom(uri, role) {
      const chain = await show(uri);
      if (role) await chain?.attempt(() => rerun(chain, { role }));
    },
    async stop() {
      const shown = chains.current?.run;
      await store.stop(shown?.status === "running" ? shown.id : undefined);
    },
    async showPanel(uri) {
      if (uri) chains.select(await vscode.workspace.openTextDocument(uri));
      await panel.reveal();
    },
    async useAsPrompt(uri) {
      const document = await documentOf(uri);
      if (document) chains.select(await asPrompt(document));
    },
    chooseModel: () => chooseModel(context),
    setKey: () => setKey(context),
    forgetKeys: () => forgetKeys(context),
    forgetConsents: () => forgetConsents(context),
  };
}

async function documentOf(uri: vscode.Uri | undefined): Promise<vscode.TextDocument | undefined> {
  return uri ? vscode.workspace.openTextDocument(uri) : vscode.window.activeTextEditor?.document;
}

async function asPrompt(document: vscode.TextDocument): Promise<vscode.TextDocument> {
  return document.languageId === LANGUAGE ? document : vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
}
